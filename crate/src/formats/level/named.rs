//! The objects of a level that a game can ask for by name.

use serde::Serialize;

use super::raster::bounds;
use super::{Level, Object, Shape};
use crate::formats::text::excerpt;
use crate::grid::Placement;

/// A Tiled object that has a name or a class, or an LDtk entity. Its measures are in cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct NamedObject {
    /// Its name or, if it has none, its class.
    pub name: String,
    /// Its class or type in Tiled, which may be empty; or its identifier in LDtk.
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// The centre of its bounding box.
    pub position: [f64; 2],
    /// The width and height of that box.
    pub size: [f64; 2],
    /// The corners of a polyline or polygon, such as a patrol's waypoints. Otherwise empty.
    pub points: Vec<[f64; 2]>,
}

impl Level {
    /// In the file's order.
    pub(in crate::formats) fn named_objects(&self, placement: Placement) -> Vec<NamedObject> {
        let mut named = Vec::new();
        for layer in &self.layers {
            let objects = layer.objects.iter().filter(|object| !object.label().is_empty());
            named.extend(objects.map(|object| describe(object, &layer.name, placement)));
        }
        named
    }
}

fn describe(object: &Object, layer: &str, placement: Placement) -> NamedObject {
    let mut shape = object.shape.clone();
    shape.points_mut().iter_mut().for_each(|point| *point = placement.to_cells(*point));
    let [low, high] = bounds(shape.points_mut());
    NamedObject {
        name: object.label().to_owned(),
        class: object.class.clone(),
        layer: excerpt(layer),
        position: shape.centre(),
        size: [high[0] - low[0], high[1] - low[1]],
        points: match shape {
            Shape::Line(points) | Shape::Polygon(points) => points,
            _ => Vec::new(),
        },
    }
}
