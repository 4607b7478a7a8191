//! Routes as waypoints in a game's own units, and as the text of a file.

use serde::{Deserialize, Serialize};

use super::RoutesRun;
use crate::evolve::routes::Route;
use crate::grid::Placement;
use crate::{Grid, Pos, Result, csv, formats, limits};

/// Which of a route's cells become waypoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// Every one.
    Cells,
    /// The ends and the turns.
    #[default]
    Corners,
    /// Those joined by lines of sight.
    Smooth,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    #[default]
    Json,
    Csv,
    /// The map as a `.tmx` file with the routes as polylines, always in pixels.
    Tiled,
}

impl ExportFormat {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// What a waypoint's x and y count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Units {
    /// Columns and rows.
    Cells,
    /// The game's pixels, to the centre of the cell.
    Pixels,
}

/// How routes are written out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct ExportSpec {
    /// It is chosen at each export, so a link leaves it at its default.
    #[serde(skip_serializing_if = "ExportFormat::is_default")]
    pub format: ExportFormat,
    pub shape: Shape,
    /// For `smooth`: the body's radius in cells, up to 0.5.
    pub radius: f64,
    /// For `smooth`: how many cells a line may stray from the route.
    pub leeway: f64,
    /// Absent, pixels if a tile size is given here or by the map's file, and otherwise cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub units: Option<Units>,
    /// The width of a cell in pixels, in place of the map's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<f64>,
}

impl Default for ExportSpec {
    fn default() -> Self {
        let (format, shape) = Default::default();
        Self { format, shape, radius: 0.35, leeway: 4.0, units: None, tile: None }
    }
}

impl ExportSpec {
    pub fn check(&self) -> Result<()> {
        Route::check_smoothing(self.radius, self.leeway)?;
        limits::check("tile", self.tile.unwrap_or(1.0), 0.001..=100_000.0).map(drop)
    }

    /// The cells that stand for a route.
    pub fn waypoints(&self, grid: &Grid, route: &Route) -> Result<Vec<Pos>> {
        self.check()?;
        match self.shape {
            Shape::Cells => Ok(route.cells().to_vec()),
            Shape::Corners => Ok(route.corners()),
            Shape::Smooth => route.smoothed(grid, self.radius, self.leeway),
        }
    }

    /// Those cells in the units asked for.
    pub fn points(&self, grid: &Grid, route: &Route) -> Result<Vec<[f64; 2]>> {
        let pixels = self.pixels(grid);
        let point = |cell: Pos| {
            // Rounded, since a tile of 0.1 would otherwise give 0.15000000000000002.
            let tidy = |value: f64| (value * 1e6 + 0.5).floor() / 1e6;
            match pixels {
                Some(pixels) => pixels.to_pixels(centre(cell)).map(tidy),
                None => [cell.x, cell.y].map(f64::from),
            }
        };
        Ok(self.waypoints(grid, route)?.into_iter().map(point).collect())
    }

    /// A map as a Tiled file at this tile size, with lines through points in cell units.
    pub fn write_tiled(&self, grid: &Grid, lines: &[Vec<[f64; 2]>]) -> Result<String> {
        if self.tile.is_some_and(|tile| tile != tile.floor()) {
            return Err(message!("tiled-tile-size", "Tiled needs a tile size in whole pixels"));
        }
        Ok(formats::write_tiled(&grid.clone().with_placement(self.placement(grid)), lines))
    }

    /// The map's placement, scaled to the tile size asked for.
    fn placement(&self, grid: &Grid) -> Option<Placement> {
        let own = grid.placement();
        let Some(tile) = self.tile else { return own };
        let own = own.unwrap_or(Placement::new([1.0; 2], [0.0; 2]));
        let scale = |pixels: f64| pixels * tile / own.tile[0];
        Some(Placement::new(own.tile.map(scale), own.origin.map(scale)))
    }

    /// Where cells lie, if points are to be in pixels. With no tile size, a cell is one pixel.
    fn pixels(&self, grid: &Grid) -> Option<Placement> {
        match self.units {
            Some(Units::Cells) => None,
            Some(Units::Pixels) => {
                self.placement(grid).or(Some(Placement::new([1.0; 2], [0.0; 2])))
            }
            None => self.placement(grid),
        }
    }
}

impl RoutesRun {
    /// The current set as the text of a file.
    pub fn export(&self, spec: &ExportSpec) -> Result<String> {
        spec.check()?;
        match spec.format {
            ExportFormat::Json => self.json(spec),
            ExportFormat::Csv => self.csv(spec),
            ExportFormat::Tiled => self.tiled(spec),
        }
    }

    fn routes(&self) -> &[Route] {
        self.evolver().set().routes()
    }

    fn json(&self, spec: &ExportSpec) -> Result<String> {
        let units = if spec.pixels(self.grid()).is_some() { "pixels" } else { "cells" };
        let mut text = format!("{{\n  \"units\": \"{units}\",\n  \"routes\": [");
        for route in self.routes() {
            text += &format!("\n    {{ \"length\": {}, ", route.length());
            if self.grid().has_costs() {
                text += &format!("\"cost\": {}, ", route.cost());
            }
            text += "\"points\": [";
            for [x, y] in spec.points(self.grid(), route)? {
                text += &format!("[{x}, {y}], ");
            }
            text.truncate(text.len() - ", ".len());
            text += "] },";
        }
        Ok(format!("{}\n  ]\n}}\n", text.trim_end_matches(',')))
    }

    fn csv(&self, spec: &ExportSpec) -> Result<String> {
        let mut rows = Vec::new();
        for (number, route) in (1u32..).zip(self.routes()) {
            for (point, [x, y]) in (1u32..).zip(spec.points(self.grid(), route)?) {
                rows.push([number.into(), point.into(), x, y].map(|it| csv::number(it, 6)).into());
            }
        }
        Ok(csv::write(&["route", "point", "x", "y"], &mut rows.into_iter()))
    }

    fn tiled(&self, spec: &ExportSpec) -> Result<String> {
        let mut lines = Vec::new();
        for route in self.routes() {
            lines.push(spec.waypoints(self.grid(), route)?.into_iter().map(centre).collect());
        }
        spec.write_tiled(self.grid(), &lines)
    }
}

fn centre(cell: Pos) -> [f64; 2] {
    [cell.x, cell.y].map(|at| f64::from(at) + 0.5)
}
