//! Tiled's objects, with what they inherit from templates and tiles.

use std::f64::consts::TAU;

use super::properties::{class, marks};
use super::{View, tilesets};
use crate::Result;
use crate::formats::companions::Companions;
use crate::formats::level::{ID_BITS, Marks, Object, Shape, Tilesets, names};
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

    /// Turns a shape about the object's position, on the screen, and moves it there.
    fn place(&self, shape: &mut Shape, view: View, offset: [f64; 2]) {
        let (sin, cos) = libm::sincos(self.number("rotation").to_radians());
        let [x, y] = self.0.pair("x", "y");
        for point in shape.points_mut() {
            if sin != 0.0 {
                let [dx, dy] = view.to_screen(*point);
                *point = view.to_map([dx * cos - dy * sin, dx * sin + dy * cos]);
            }
            *point = [offset[0] + x + point[0], offset[1] + y + point[1]];
        }
    }
}

/// Reads an object of a layer that is shifted by `offset`.
pub(super) fn read(
    own: &Tree,
    view: View,
    offset: [f64; 2],
    sets: &mut Tilesets,
    companions: &mut Companions,
) -> Result<Object> {
    let gid = gid(own, sets, companions)?;
    let path = own.text("template");
    let template = if path.is_empty() { Some(&Tree::Null) } else { companions.get(path)? };
    let object = Inherited(own, template.unwrap_or(&Tree::Null).get("object"));
    let tile = gid & ID_BITS;
    let tile_class = sets.tile(tile).and_then(|tile| tile.classes.first());
    let classes = [class(object.0), class(object.1), tile_class.map_or("", String::as_str)];
    let class = excerpt(classes.into_iter().find(|class| !class.is_empty()).unwrap_or_default());
    let by_class = Marks { collides: names::is_wall(&class).then_some(true), ..Marks::default() };
    let [own_marks, inherited] = [object.0, object.1].map(|tree| marks(tree.get("properties")));

    let (mut shape, mut solids) = if tile == 0 {
        (outline(&object), Vec::new())
    } else {
        tile_shapes(&object, gid, view, sets)
    };
    let mut bytes = 0;
    for shape in solids.iter_mut().chain([&mut shape]) {
        object.place(shape, view, offset);
        bytes += size_of_val(shape.points_mut());
    }
    let (name, is_missing) = (excerpt(object.with("name").text("name")), template.is_none());
    companions.spend(bytes)?;
    Ok(Object {
        anchor: shape.centre(),
        shape,
        solids,
        tile,
        marks: own_marks.or(inherited).or(by_class).or(sets.marks(tile)),
        missing: is_missing.then(|| path.to_owned()),
        name,
        class,
    })
}

/// The object's tile as the map numbers it, with its flags, or 0.
fn gid(own: &Tree, sets: &mut Tilesets, companions: &mut Companions) -> Result<u32> {
    let gid = |object: &Tree| as_id(object.number("gid")).unwrap_or(0);
    let path = own.text("template");
    if own.has("gid") || path.is_empty() {
        return Ok(gid(own));
    }
    // A template's `gid` counts in a tileset that it names itself, from its own folder.
    let template = companions.get(path)?.unwrap_or(&Tree::Null);
    let set = template.list("tilesets").first().unwrap_or(template.get("tileset"));
    let (gid, first) = (gid(template.get("object")), (set.number("firstgid") as u32).max(1));
    let Some(id) = (gid & ID_BITS).checked_sub(first) else { return Ok(0) };
    let folder = path.rfind(['/', '\\']).map_or("", |at| &path[..=at]);
    let source = format!("{folder}{}", set.text("source"));
    Ok(tilesets::first_id(&source, sets, companions)?.wrapping_add(id) & ID_BITS | gid & !ID_BITS)
}

/// One of the collision shapes of a tile, in its pixels.
pub(super) fn plain_shape(tree: &Tree) -> Shape {
    let object = Inherited(tree, &Tree::Null);
    let mut shape = outline(&object);
    object.place(&mut shape, View { tile: [1.0; 2], is_isometric: false }, [0.0; 2]);
    shape
}

/// The shape of an object that is no tile, about its own position and before it is turned.
fn outline(object: &Inherited) -> Shape {
    let has = |key| object.with(key).has(key);
    let points = |key| object.with(key).list(key).iter().map(|p| p.pair("x", "y")).collect();
    let size @ [width, height] = [object.number("width"), object.number("height")];
    if has("polygon") {
        Shape::Polygon(points("polygon"))
    } else if has("polyline") {
        Shape::Line(points("polyline"))
    } else if size == [0.0; 2] || has("text") || object.number("point") != 0.0 {
        Shape::Point([0.0; 2])
    } else if object.number("ellipse") != 0.0 {
        rounded(size, [width / 2.0, height / 2.0])
    } else if object.number("capsule") != 0.0 {
        rounded(size, [width.min(height) / 2.0; 2])
    } else {
        Shape::rectangle([0.0; 2], size)
    }
}

/// A rectangle whose corners are quarters of an ellipse.
fn rounded(size: [f64; 2], radii: [f64; 2]) -> Shape {
    const STEPS: u8 = 8;
    let corner = |(quarter, far): (u8, [bool; 2])| {
        (0..=STEPS).map(move |step| {
            let (sin, cos) =
                libm::sincos(TAU * f64::from(quarter * STEPS + step) / f64::from(4 * STEPS));
            let centre =
                |axis: usize| if far[axis] { size[axis] - radii[axis] } else { radii[axis] };
            [centre(0) + radii[0] * cos, centre(1) + radii[1] * sin]
        })
    };
    let quarters = (0..).zip([[true, true], [false, true], [false, false], [true, false]]);
    Shape::Polygon(quarters.flat_map(corner).collect())
}

/// The outline of a tile object and, if it is larger than a cell, its collision shapes.
fn tile_shapes(object: &Inherited, gid: u32, view: View, sets: &Tilesets) -> (Shape, Vec<Shape>) {
    let id = gid & ID_BITS;
    let (set, natural) = (sets.of(id), sets.size(id, view.tile));
    let given = [object.number("width"), object.number("height")];
    let size = [0, 1].map(|axis| if given[axis] > 0.0 { given[axis] } else { natural[axis] });
    let pivot = pivot(set.map_or("", |set| &set.alignment), view);
    let offset = set.map_or([0.0; 2], |set| set.offset);
    let corner = [0, 1].map(|axis| (offset[axis] / natural[axis] - pivot[axis]) * size[axis]);
    if view.is_isometric {
        // It stands on the diamond at the foot of its picture.
        let side = (size[0] * view.tile[1] / view.tile[0]).min(size[1]);
        let foot = view.to_map([corner[0] + size[0] / 2.0, corner[1] + size[1]]);
        return (Shape::rectangle(foot.map(|at| at - side), [side; 2]), Vec::new());
    }
    let is_large = size[0] > view.tile[0] || size[1] > view.tile[1];
    let solids = sets.tile(id).filter(|_| is_large).map(|tile| tile.solids(gid, corner, size));
    (Shape::rectangle(corner, size), solids.unwrap_or_default())
}

/// Where in a tile object its position lies, as shares of its width and height.
fn pivot(alignment: &str, view: View) -> [f64; 2] {
    let usual = if view.is_isometric { "bottom" } else { "bottomleft" };
    let alignment = if matches!(alignment, "" | "unspecified") { usual } else { alignment };
    [["left", "right"], ["top", "bottom"]].map(|[low, high]| match alignment {
        _ if alignment.contains(low) => 0.0,
        _ if alignment.contains(high) => 1.0,
        _ => 0.5,
    })
}
