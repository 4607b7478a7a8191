//! What a level holds, listed so that a user can give each thing a role.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::roles::{self, Cast, Cause, LayerRoles};
use super::{Kind, Level, names, walls};
use crate::formats::legend::{Contents, Entry, EntryKind};
use crate::formats::{Choices, Role};
use crate::limits;

impl Level {
    pub(in crate::formats) fn contents(&self, choices: &Choices) -> Contents {
        let Ok(roles) = roles::assign(self, choices) else { return Contents::default() };
        let is_asked = roles.question.is_some();
        let is_doubtful =
            |it: &LayerRoles| it.is_left_out() && names::hints_at_walls(&it.layer.name);
        let guessing = Guessing {
            is_on: is_asked && choices.legend.is_empty(),
            by_marks: self.tilesets.marks_only_floor(),
            is_sole: roles.layers.iter().filter(|it| walls::may_hold_walls(it.layer)).count() == 1,
        };
        Contents {
            levels: Vec::new(),
            entries: roles.layers.iter().flat_map(|it| self.entries(it, &guessing)).collect(),
            ask: is_asked || roles.layers.iter().any(is_doubtful),
        }
    }

    /// The layer, and then what it holds, the commonest first.
    fn entries(&self, roles: &LayerRoles, guessing: &Guessing) -> Vec<Entry> {
        let (layer, path) = (roles.layer, &roles.layer.path);
        let own_what = format!("layer:{path}");
        let entry = |kind, what, name, count, cast: &Cast, guess: Option<Role>| {
            let guess = guess.filter(|_| guessing.is_on && cast.cause == Cause::Nothing);
            let layer = (kind != EntryKind::Layer).then(|| own_what.clone());
            let role = guess.unwrap_or(cast.role);
            Entry {
                what,
                kind,
                name,
                layer,
                count,
                role,
                guessed: guess.is_some(),
                cost: cast.cost,
            }
        };
        let is_wall = |is_it| if is_it { Role::Wall } else { Role::Floor };
        let is_likely =
            names::hints_at_walls(&layer.name) || guessing.is_sole && walls::may_hold_walls(layer);
        let guess = roles.is_left_out().then(|| is_wall(is_likely && !guessing.by_marks));
        let own = entry(
            EntryKind::Layer,
            own_what.clone(),
            path.clone(),
            layer.count(),
            &roles.own,
            guess,
        );

        let mut held = Vec::new();
        for (&(value, count), cast) in layer.values.iter().zip(&roles.values) {
            let (kind, guess) = match layer.kind {
                Kind::IntGrid => {
                    (EntryKind::Value, (roles.own.cause == Cause::Rule).then_some(Role::Wall))
                }
                _ => (
                    EntryKind::Tile,
                    guessing.by_marks.then(|| is_wall(!self.marks(layer, value).is_walkable)),
                ),
            };
            let what = format!("{}{path}/{}", layer.kind.prefix(), layer.id(value));
            held.push(entry(kind, what, self.value_label(layer, value), count, cast, guess));
        }
        let mut places = BTreeMap::new();
        for (object, cast) in layer.objects.iter().zip(&roles.objects) {
            let (kind, prefix, name) = match object.label() {
                "" if object.tile != 0 => (EntryKind::Tile, "tile:", object.tile.to_string()),
                label => (EntryKind::Object, "object:", label.to_owned()),
            };
            let what = format!("{prefix}{path}/{name}");
            let place = *places.entry(what.clone()).or_insert(held.len());
            if place == held.len() {
                held.push(entry(kind, what, name, 0, cast, None));
            }
            held[place].count += 1;
        }
        held.sort_by_key(|entry| Reverse(entry.count));
        held.truncate(limits::LEGEND_ENTRIES);
        if layer.kind != Kind::Objects && layer.empty_cells() > 0 {
            let cast = Cast { role: roles.empty, cause: Cause::Rule, cost: None };
            held.push(entry(
                EntryKind::Empty,
                format!("empty:{path}"),
                String::new(),
                layer.empty_cells(),
                &cast,
                None,
            ));
        }
        held.insert(0, own);
        held
    }
}

/// What there is to go by where the file leaves its walls open.
struct Guessing {
    is_on: bool,
    /// Some tiles are marked as walkable.
    by_marks: bool,
    /// Only one layer could hold walls.
    is_sole: bool,
}
