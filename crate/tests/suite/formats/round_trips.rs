//! Whatever is written reads back the same.

use evopath::Grid;
use evopath::formats::{self, Format, Reader};
use evopath::grid::Placement;
use evopath::lab::files::write_scenarios;

use super::{notes, read};
use crate::terrains::{cells, scattered};

/// Random maps, thin and tiny ones among them.
fn maps() -> impl Iterator<Item = Grid> {
    (0..1_500).map(|seed| scattered(seed, [3, 12, 30][seed as usize % 3]))
}

#[test]
fn digits_read_back_in_each_layout_with_no_note() {
    for grid in maps() {
        for format in [Format::Digits, Format::C, Format::Json] {
            match formats::write(&grid, format) {
                Ok(text) => {
                    let map = read(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
                    assert_eq!((notes(&map), &map.grid), (vec![], &grid), "{text}");
                }
                Err(_) => assert!(grid.is_exit(grid.start())),
            }
        }
    }
}

#[test]
fn a_moving_ai_map_reads_back_with_its_scenarios() {
    for grid in maps() {
        let (map, ends) =
            (formats::write(&grid, Format::MovingAi).unwrap(), write_scenarios(&grid, "a.map"));
        assert_eq!(
            Reader::new(map.as_bytes()).scenarios(ends.as_bytes()).read().unwrap().grid,
            grid
        );
    }
}

#[test]
fn a_tiled_map_reads_back_with_its_placement_whatever_its_routes() {
    for (number, grid) in (1..).zip(maps()) {
        let side = f64::from(number % 40 + 1);
        let grid = grid.with_placement(Some(Placement::new([side, 24.0], [-side * 3.0, 0.25])));
        let text = formats::write_tiled(&grid, &[vec![[0.5, 0.5], [2.5, 1.5]], vec![]]);
        assert_eq!(formats::read(&text).unwrap(), grid, "{text}");
    }
}

#[test]
fn routes_in_a_tiled_map_land_on_the_game_s_pixels() {
    let grid: Grid = "809/000".parse().unwrap();
    let grid = grid.with_placement(Some(Placement::new([32.0, 16.0], [-64.0, 8.0])));
    let text = formats::write_tiled(&grid, &[vec![[0.5, 0.5], [0.5, 1.5], [1.5, 1.5], [2.5, 1.5]]]);
    assert!(text.contains(r#"x="-48" y="16"><polyline points="0,0 0,16 64,16"/>"#), "{text}");
}

#[test]
fn costs_read_back_unless_the_format_says_that_it_loses_them() {
    let mut kept = 0;
    for (number, grid) in maps().enumerate().filter(|(_, grid)| !grid.is_exit(grid.start())) {
        let palette: &[f64] =
            [&[1.0, 2.0, 5.0, 7.0, 3.0][..], &[1.0, 0.25, 4.0], &[6.0]][number / 3 % 3];
        let cost = |(index, cell)| match cell == grid.start() || grid.is_exit(cell) {
            true if number % 2 == 0 => 1.0,
            _ => palette[(index * index + number) % palette.len()],
        };
        let costs: Vec<f64> = cells(grid.width(), grid.height()).enumerate().map(cost).collect();
        let grid = grid.with_costs(&costs).unwrap();
        assert_eq!(Format::MovingAi.loss(&grid).is_some(), grid.has_costs());
        for format in [Format::Digits, Format::C, Format::Json, Format::Tiled] {
            let text = formats::write(&grid, format).unwrap();
            let back = formats::read(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
            let is_same = back.with_placement(None) == grid;
            assert_eq!(is_same, format.loss(&grid).is_none(), "{text}");
            kept += usize::from(is_same && format != Format::Tiled && grid.has_costs());
        }
    }
    assert!(kept > 500);
}
