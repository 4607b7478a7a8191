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

use crate::grid::Flood;
use crate::{Grid, Pos, Result, limits};

/// What a press does. With any tool but `Exit`, a press on a marker drags that marker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    /// Turns an open region into wall, or a wall into open cells.
    Fill,
    Entrance,
    /// Adds an exit, or removes one.
    Exit,
}

struct Stroke {
    before: Arc<Grid>,
    tool: Tool,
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
}

impl Editor {
    pub fn new(grid: Arc<Grid>) -> Self {
        Self { grid, stroke: None, history: History::default() }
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
        self.stroke =
            Some(Stroke { before, tool, size, marker, first: cell, last: cell, moved: false });
        self.drag(cell).inspect_err(|_| self.cancel())
    }

    /// Carries the stroke to a cell, or to the nearest one on the map, leaving no gap. Says
    /// whether that changed the map.
    pub fn drag(&mut self, to: Pos) -> Result<bool> {
        let Some(stroke) = &mut self.stroke else { return Ok(false) };
        let Stroke { ref before, tool, size, marker, first, last, .. } = *stroke;
        let to = Pos::new(to.x.min(before.width() - 1), to.y.min(before.height() - 1));
        let draw = |grid, cells: Vec<Pos>| {
            let covered = cells.into_iter().flat_map(|cell| shapes::dab(cell, size));
            Some(edits::paint(grid, covered, tool != Tool::Eraser))
        };
        let edited = match (marker, tool) {
            (Some(marker), _) => edits::move_marker(before, marker, to)?,
            (_, Tool::Brush | Tool::Eraser) => draw(&self.grid, shapes::line(last, to)),
            (_, Tool::Line) => draw(before, shapes::line(first, to)),
            (_, Tool::Rectangle) => draw(before, shapes::rectangle(first, to)),
            (_, Tool::Fill) if !stroke.moved && to == first => {
                Some(edits::paint(before, Flood::region(before, to), before.is_open(to)))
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

    /// Ends the stroke, and says whether it changed the map. A click of the brush on a wall
    /// takes the wall away.
    pub fn release(&mut self) -> bool {
        let Some(stroke) = self.stroke.take() else { return false };
        if stroke.tool == Tool::Brush && !stroke.moved && self.grid == stroke.before {
            self.grid = Arc::new(edits::paint(&self.grid, [stroke.first], false));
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
        let cells = (0..self.grid.walls().len()).map(|index| self.grid.pos(index));
        self.replace(edits::paint(&self.grid, cells, false).into());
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
