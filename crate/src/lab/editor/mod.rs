//! The map editor: tools that are pressed, dragged and released, with undo and redo.
//!
//! A mouse, a finger and the keyboard all come down to those three calls. What makes a step of
//! undo is for the caller to say, since a step holds the state of the views as well as the map.

mod edits;
mod history;
mod shapes;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use history::History;
pub use history::Travel;

use crate::grid::{FLOOR, Flood};
use crate::{Grid, Pos, Result, limits};

/// What a press does. With any tool but `Exit`, a press on a marker drags that marker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    /// Covers a patch of wall or of one cost, or makes floor of it if it is of that material.
    Fill,
    Entrance,
    /// Adds an exit, or removes one.
    Exit,
}

/// What the brush, the line, the rectangle and the fill draw with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    Wall,
    /// Open ground of this cost.
    Ground(f64),
}

impl Material {
    const FLOOR: Self = Self::Ground(FLOOR);

    fn at(grid: &Grid, cell: Pos) -> Self {
        if grid.is_open(cell) { Self::Ground(grid.cost(cell)) } else { Self::Wall }
    }
}

struct Stroke {
    before: Arc<Grid>,
    tool: Tool,
    material: Material,
    size: u32,
    /// The marker being dragged, where it stood before.
    marker: Option<Pos>,
    first: Pos,
    last: Pos,
    moved: bool,
}

pub struct Editor {
    grid: Arc<Grid>,
    stroke: Option<Stroke>,
    history: History,
    /// For the strokes to come.
    pub material: Material,
}

impl Editor {
    pub fn new(grid: Arc<Grid>) -> Self {
        Self { grid, stroke: None, history: History::default(), material: Material::Wall }
    }

    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// Begins a stroke `size` cells wide, and says whether that changed the map.
    pub fn press(&mut self, tool: Tool, size: u32, cell: Pos) -> Result<bool> {
        self.cancel();
        let size = limits::check("brush", size, 1..=64)?;
        if !self.grid.contains(cell) {
            return Ok(false);
        }
        let before = Arc::clone(&self.grid);
        let marker = match tool {
            Tool::Exit => None,
            _ if edits::is_marker(&before, cell) => Some(cell),
            Tool::Entrance => Some(before.start()),
            _ => None,
        };
        let material = if tool == Tool::Eraser { Material::FLOOR } else { self.material };
        self.stroke = Some(Stroke {
            before,
            tool,
            material,
            size,
            marker,
            first: cell,
            last: cell,
            moved: false,
        });
        self.drag(cell).inspect_err(|_| self.cancel())
    }

    /// Carries the stroke to a cell, or to the nearest one on the map, leaving no gap. Says
    /// whether that changed the map.
    pub fn drag(&mut self, to: Pos) -> Result<bool> {
        let Some(stroke) = &mut self.stroke else { return Ok(false) };
        let Stroke { ref before, tool, material, size, marker, first, last, .. } = *stroke;
        let to = Pos::new(to.x.min(before.width() - 1), to.y.min(before.height() - 1));
        let draw = |grid, cells: Vec<Pos>| {
            let covered: Vec<Pos> =
                cells.into_iter().flat_map(|cell| shapes::dab(cell, size)).collect();
            edits::paint(grid, &covered, material).map(Some)
        };
        let edited = match (marker, tool) {
            (Some(marker), _) => edits::move_marker(before, marker, to)?,
            (_, Tool::Brush | Tool::Eraser) => draw(&self.grid, shapes::line(last, to))?,
            (_, Tool::Line) => draw(before, shapes::line(first, to))?,
            (_, Tool::Rectangle) => draw(before, shapes::rectangle(first, to))?,
            (_, Tool::Fill) if !stroke.moved && to == first => {
                let is_there = Material::at(before, to) == material;
                let material = if is_there { Material::FLOOR } else { material };
                Some(edits::paint(before, &Flood::patch(before, to), material)?)
            }
            (_, Tool::Exit) if !stroke.moved && to == first => {
                Some(edits::toggle_exit(before, to)?)
            }
            _ => None,
        };
        stroke.moved |= to != first;
        stroke.last = to;
        let Some(edited) = edited.filter(|edited| *edited != *self.grid) else { return Ok(false) };
        self.grid = Arc::new(edited);
        Ok(true)
    }

    /// Ends the stroke, and says whether it changed the map. A click of the brush on its own
    /// material takes that away.
    pub fn release(&mut self) -> bool {
        let Some(stroke) = self.stroke.take() else { return false };
        if stroke.tool == Tool::Brush
            && !stroke.moved
            && stroke.marker.is_none()
            && self.grid == stroke.before
            && let Ok(erased) = edits::paint(&self.grid, &[stroke.first], Material::FLOOR)
        {
            self.grid = Arc::new(erased);
        }
        self.grid != stroke.before
    }

    /// Takes back an unfinished stroke, as when a second finger turns it into a pinch.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.grid = stroke.before;
        }
    }

    /// Puts another map in place.
    pub fn replace(&mut self, grid: Arc<Grid>) {
        self.cancel();
        self.grid = grid;
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        self.replace(edits::resize(&self.grid, width, height)?.into());
        Ok(())
    }

    /// Removes every wall.
    pub fn clear(&mut self) {
        let mut cleared = Grid::clone(&self.grid);
        cleared.set_walls(self.cells(), false);
        self.replace(cleared.into());
    }

    /// Gives all terrain of one cost another.
    pub fn change_cost(&mut self, old: f64, new: f64) -> Result<()> {
        let is_old = |&cell: &Pos| Material::at(&self.grid, cell) == Material::Ground(old);
        let cells: Vec<Pos> = self.cells().filter(is_old).collect();
        self.replace(edits::paint(&self.grid, &cells, Material::Ground(new))?.into());
        Ok(())
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        (0..self.grid.walls().len()).map(|index| self.grid.pos(index))
    }

    /// Adds a step of undo, which brings back `grid` and hands back `context`.
    pub fn record(&mut self, grid: &Grid, context: String) {
        self.history.record(grid, context);
    }

    pub fn can(&self, travel: Travel) -> bool {
        self.history.can(travel)
    }

    /// Undoes or redoes a step, if there is one, and trades `context` for that of the step.
    pub fn go(&mut self, travel: Travel, context: String) -> Option<String> {
        self.cancel();
        let (grid, context) = self.history.go(travel, &self.grid, context)?;
        self.grid = Arc::new(grid);
        Some(context)
    }
}
