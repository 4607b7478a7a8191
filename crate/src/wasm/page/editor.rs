//! The map editor.

use wasm_bindgen::prelude::*;

use crate::lab::editor::{self, Material, Tool, Travel};
use crate::wasm::map::GridMap;
use crate::{Pos, Result};

#[wasm_bindgen(js_name = Tool)]
pub enum ToolName {
    Brush = "brush",
    Eraser = "eraser",
    Line = "line",
    Rectangle = "rectangle",
    Fill = "fill",
    Entrance = "entrance",
    Exit = "exit",
}

#[wasm_bindgen]
pub struct Editor(editor::Editor);

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap) -> Self {
        Self(editor::Editor::new(map.0.clone()))
    }

    /// The map as it stands, with any unfinished stroke.
    pub fn map(&self) -> GridMap {
        GridMap(self.0.grid().clone())
    }

    /// Like `drag`, says whether it changed the map. With no `cost`, it draws walls.
    pub fn press(
        &mut self,
        tool: ToolName,
        size: u32,
        x: u32,
        y: u32,
        cost: Option<f64>,
    ) -> Result<bool> {
        self.0.material = cost.map_or(Material::Wall, Material::Ground);
        let tool = match tool {
            ToolName::Eraser => Tool::Eraser,
            ToolName::Line => Tool::Line,
            ToolName::Rectangle => Tool::Rectangle,
            ToolName::Fill => Tool::Fill,
            ToolName::Entrance => Tool::Entrance,
            ToolName::Exit => Tool::Exit,
            _ => Tool::Brush,
        };
        self.0.press(tool, size, Pos::new(x, y))
    }

    pub fn drag(&mut self, x: i32, y: i32) -> Result<bool> {
        self.0.drag(Pos::new(x.max(0) as u32, y.max(0) as u32))
    }

    /// Whether the stroke changed the map.
    pub fn release(&mut self) -> bool {
        self.0.release()
    }

    pub fn cancel(&mut self) {
        self.0.cancel();
    }

    /// Whether its map is the same as this one.
    pub fn holds(&self, map: &GridMap) -> bool {
        *self.0.grid() == map.0
    }

    pub fn replace(&mut self, map: &GridMap) {
        self.0.replace(map.0.clone());
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        self.0.resize(width, height)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Gives all terrain of one cost another.
    #[wasm_bindgen(js_name = changeCost)]
    pub fn change_cost(&mut self, old: f64, cost: f64) -> Result<()> {
        self.0.change_cost(old, cost)
    }

    /// Adds a step of undo, which brings back `map` and hands back `context`.
    pub fn record(&mut self, map: &GridMap, context: String) {
        self.0.record(&map.0, context);
    }

    #[wasm_bindgen(getter, js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can(Travel::Undo)
    }

    #[wasm_bindgen(getter, js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can(Travel::Redo)
    }

    /// Trades `context` for that of the step, if there is one.
    pub fn undo(&mut self, context: String) -> Option<String> {
        self.0.go(Travel::Undo, context)
    }

    pub fn redo(&mut self, context: String) -> Option<String> {
        self.0.go(Travel::Redo, context)
    }
}
