//! One layer of a level: its tiles, values or objects.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{ID_BITS, Marks, Shape};
use crate::formats::symbols::{MOST_SYMBOLS, too_many_symbols};
use crate::grid::Placement;
use crate::{Result, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Tiles,
    IntGrid,
    Objects,
}

/// A grid laid over the level's pixels.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Frame {
    pub size: [u32; 2],
    pub placement: Placement,
}

pub(crate) struct Layer {
    pub name: String,
    /// Its name after those of its groups, as in `Ground/Water`.
    pub path: String,
    pub kind: Kind,
    /// The values in use, in order and without flags, each with its count of cells.
    pub values: Vec<(u32, u32)>,
    /// Whether its name or a property says that it is collision data.
    pub(in crate::formats) is_collision: bool,
    /// What its `cost` property says.
    pub(in crate::formats) cost: Option<f64>,
    /// Whether the `cost` properties on it count unasked, as in our own export.
    pub(in crate::formats) is_terrain: bool,
    /// The value of the tile that the editor numbers 0.
    pub(in crate::formats) first: u32,
    pub(in crate::formats) frame: Frame,
    pub(in crate::formats) objects: Vec<Object>,
    pub(in crate::formats) value_names: Vec<(u32, String)>,
    /// The first and last cell of the rectangle around its tiles.
    pub(in crate::formats) bounds: Option<[[i64; 2]; 2]>,
    patches: Vec<Patch>,
}

/// A rectangle of tile ids or IntGrid values, where 0 is empty.
pub(in crate::formats) struct Patch {
    pub corner: [i64; 2],
    pub width: usize,
    pub values: Values,
}

pub(in crate::formats) enum Values {
    Plain(Vec<u32>),
    /// Inflated whenever they are needed, so that only one patch takes memory at a time.
    Packed(Box<dyn Fn() -> Result<Vec<u32>>>),
}

/// A Tiled object or an LDtk entity, in the level's pixels.
pub(in crate::formats) struct Object {
    pub name: String,
    pub class: String,
    pub shape: Shape,
    /// The parts of it that block, if not the whole.
    pub solids: Vec<Shape>,
    /// The one point that stands for it.
    pub anchor: [f64; 2],
    /// Its tile id, or 0.
    pub tile: u32,
    pub marks: Marks,
    /// The path of its template, if that was not supplied.
    pub missing: Option<String>,
}

impl Object {
    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.class } else { &self.name }
    }
}

impl Patch {
    /// Visits its non-empty cells, with their values and flags.
    fn each(&self, visit: &mut dyn FnMut([i64; 2], u32) -> Result<()>) -> Result<()> {
        let values = match &self.values {
            Values::Plain(values) => Cow::from(values),
            Values::Packed(inflate) => Cow::from(inflate()?),
        };
        for (y, row) in (self.corner[1]..).zip(values.chunks(self.width)) {
            for (x, &value) in (self.corner[0]..).zip(row).filter(|(_, it)| **it & ID_BITS != 0) {
                visit([x, y], value)?;
            }
        }
        Ok(())
    }
}

impl Layer {
    pub(in crate::formats) fn new(groups: &str, name: &str, kind: Kind, frame: Frame) -> Self {
        Self {
            name: name.to_owned(),
            path: format!("{groups}{name}"),
            kind,
            values: Vec::new(),
            is_collision: false,
            cost: None,
            is_terrain: false,
            first: 0,
            frame,
            objects: Vec::new(),
            value_names: Vec::new(),
            bounds: None,
            patches: Vec::new(),
        }
    }

    /// Gives it its cells, and takes stock of them.
    pub(in crate::formats) fn fill(&mut self, patches: Vec<Patch>) -> Result<()> {
        let mut counts = BTreeMap::<u32, u32>::new();
        self.patches = patches;
        let mut bounds = None;
        self.each_cell(&mut |cell, value| {
            let [low, high] = bounds.get_or_insert([cell; 2]);
            *low = [0, 1].map(|axis| low[axis].min(cell[axis]));
            *high = [0, 1].map(|axis| high[axis].max(cell[axis]));
            *counts.entry(value & ID_BITS).or_default() += 1;
            if counts.len() > MOST_SYMBOLS { Err(too_many_symbols()) } else { Ok(()) }
        })?;
        (self.values, self.bounds) = (counts.into_iter().collect(), bounds);
        Ok(())
    }

    /// Visits its non-empty cells, with their values and flags. Stacked tiles repeat a cell.
    pub(super) fn each_cell(
        &self,
        visit: &mut dyn FnMut([i64; 2], u32) -> Result<()>,
    ) -> Result<()> {
        self.patches.iter().try_for_each(|patch| patch.each(visit))
    }

    /// The number that the editor shows for one of its values.
    pub fn id(&self, value: u32) -> u32 {
        value.wrapping_sub(self.first)
    }

    /// Its objects, or its cells that are not empty.
    pub fn count(&self) -> u32 {
        let cells =
            match self.patches.iter().all(|patch| patch.width == 1) && self.patches.len() > 1 {
                // LDtk's tiles may be stacked.
                true => BTreeMap::from_iter(self.patches.iter().map(|patch| (patch.corner, ())))
                    .len() as u32,
                false => self.values.iter().map(|&(_, count)| count).sum(),
            };
        cells + self.objects.len() as u32
    }

    /// Its cells that hold nothing.
    pub(super) fn empty_cells(&self) -> u32 {
        (self.frame.size[0] * self.frame.size[1]).saturating_sub(self.count())
    }

    /// Makes `corner` its cell (0, 0), in a frame of `size` cells.
    pub(in crate::formats) fn crop(&mut self, corner: [i64; 2], size: [i64; 2]) -> Result<()> {
        limits::map_area(size[0] as u64, size[1] as u64)?;
        self.frame.size = size.map(|side| side as u32);
        self.frame.placement.origin = self.frame.placement.to_pixels(corner.map(|at| at as f64));
        for patch in &mut self.patches {
            patch.corner = [0, 1].map(|axis| patch.corner[axis] - corner[axis]);
        }
        Ok(())
    }
}
