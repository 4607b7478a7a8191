//! The custom properties and classes by which Tiled's users say what something is.

use crate::formats::Role;
use crate::formats::level::{Marks, names};
use crate::formats::tree::Tree;

/// The class of a tile or an object, which every version but 1.9 calls its type.
pub(super) fn class(tree: &Tree) -> &str {
    tree.text(if tree.has("class") { "class" } else { "type" })
}

/// What properties such as `collides`, `walkable`, `exit` and `cost` say.
pub(super) fn marks(properties: &Tree) -> Marks {
    let listed = if let Tree::List(items) = properties { &items[..] } else { &[] };
    let listed = listed.iter().map(|property| (property.text("name"), property.get("value")));
    let keyed = properties.fields().iter().map(|(name, value)| (name.as_str(), value));
    let mut marks = Marks::default();
    for (name, value) in listed.chain(keyed) {
        // A bare name, as old maps have it, is a flag that is set.
        let is_set = value.is_true() || matches!(value, Tree::Text(text) if text.is_empty());
        if let Some(blocks) = names::property_blocks(name) {
            marks.collides = marks.collides.max(Some(blocks == is_set));
            marks.is_walkable |= !blocks && is_set;
        } else if names::is_cost(name) {
            marks.cost = Some(value.as_number()).filter(|&cost| Role::costing(cost).is_some());
        } else if value.is_true() {
            marks.end = marks.end.or(names::end(name));
        }
    }
    marks
}
