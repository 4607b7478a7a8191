//! Tiled's objects, with what they inherit from templates and tiles.

use std::f64::consts::TAU;

use super::data::ID_BITS;
use super::tilesets::{class, says_collides};
use crate::Result;
use crate::formats::companions::Companions;
use crate::formats::level::{Object, Shape, Tilesets, names};
use crate::formats::text::excerpt;
use crate::formats::tree::{Tree, as_id};

/// An object, and the template behind it.
struct Inherited<'a>(&'a Tree, &'a Tree);

impl Inherited<'_> {
    /// Whichever of the two gives `key`.
    fn with(&self, key: &str) -> &Tree {
        if self.0.has(key) { self.0 } else { self.1 }
    }

    fn number(&self, key: &str) -> f64 {
        self.with(key).number(key)
    }
}

/// Reads an object of a layer that is shifted by `offset`.
pub(super) fn read(
    own: &Tree,
    offset: [f64; 2],
    tilesets: &Tilesets,
    companions: &mut Companions,
) -> Result<Object> {
    let path = own.text("template");
    let template = if path.is_empty() { Some(&Tree::Null) } else { companions.get(path)? };
    let object = Inherited(own, template.unwrap_or(&Tree::Null).get("object"));
    // A template's `gid` counts in a tileset of its own, so it says only that this is a tile.
    let tile = as_id(own.number("gid")).unwrap_or(0) & ID_BITS;
    let classes = [class(object.0), class(object.1), tilesets.class(tile)];
    let class = classes.into_iter().find(|class| !class.is_empty()).unwrap_or_default();
    let name = object.with("name").text("name");
    let says = [object.0, object.1].iter().find_map(|tree| says_collides(tree.get("properties")));

    let mut shape = outline(&object, tilesets.of(tile).map_or("", |set| &set.alignment));
    let (sin, cos) = libm::sincos(object.number("rotation").to_radians());
    let [x, y] = own.pair("x", "y");
    for point in shape.points_mut() {
        let [dx, dy] = *point;
        *point = [offset[0] + x + dx * cos - dy * sin, offset[1] + y + dx * sin + dy * cos];
    }
    let (name, class, is_missing) = (excerpt(name), excerpt(class), template.is_none());
    companions.spend(size_of_val(shape.points_mut()))?;
    Ok(Object {
        anchor: shape.centre(),
        shape,
        tile,
        collides: says.unwrap_or(names::is_wall(&class) || tilesets.collides(tile)),
        missing: is_missing.then(|| path.to_owned()),
        name,
        class,
    })
}

/// The object's shape about its own position, before it is turned.
fn outline(object: &Inherited, alignment: &str) -> Shape {
    let has = |key| object.with(key).has(key);
    let points = |key| object.with(key).list(key).iter().map(|p| p.pair("x", "y")).collect();
    let size @ [width, height] = [object.number("width"), object.number("height")];
    if has("polygon") {
        Shape::Polygon(points("polygon"))
    } else if has("polyline") {
        Shape::Line(points("polyline"))
    } else if size == [0.0; 2] || has("text") || object.number("point") != 0.0 {
        // A tile with no size, as old maps have it, stands on the point.
        Shape::Point(if has("gid") { [0.5, -0.5] } else { [0.0; 2] })
    } else if object.number("ellipse") != 0.0 {
        const SIDES: u8 = 32;
        let turns = (0..SIDES).map(|side| libm::sincos(TAU * f64::from(side) / f64::from(SIDES)));
        let corner = |(sin, cos)| [width * (1.0 + cos) / 2.0, height * (1.0 + sin) / 2.0];
        Shape::Polygon(turns.map(corner).collect())
    } else {
        let [x, y] = if has("gid") { pivot(alignment) } else { [0.0; 2] };
        Shape::rectangle([-x * width, -y * height], size)
    }
}

/// Where in a tile object its position lies, as shares of its width and height.
fn pivot(alignment: &str) -> [f64; 2] {
    let alignment = if matches!(alignment, "" | "unspecified") { "bottomleft" } else { alignment };
    [["left", "right"], ["top", "bottom"]].map(|[low, high]| match alignment {
        _ if alignment.contains(low) => 0.0,
        _ if alignment.contains(high) => 1.0,
        _ => 0.5,
    })
}
