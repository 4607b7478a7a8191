//! Reading and writing maps.

mod bad_input;
mod blanks;
mod fuzz;
mod ldtk;
mod legend;
mod mazes;
mod round_trips;
mod samples;
mod tiled;
mod typed;

use evopath::Grid;
use evopath::formats::{self, Choices, Format, Imported, Reader};

/// A map in digits, with `/` between its rows.
fn digits(grid: &Grid) -> String {
    formats::write(grid, Format::Digits).unwrap().trim_end().replace('\n', "/")
}

/// Only the walls of a map, as `#` and `.`, with `/` between its rows.
fn walls(grid: &Grid) -> String {
    let text = formats::write(grid, Format::MovingAi).unwrap().replace('@', "#");
    text.lines().skip(4).collect::<Vec<_>>().join("/")
}

fn notes(map: &Imported) -> Vec<&'static str> {
    map.notes.iter().map(evopath::Message::code).collect()
}

fn read_with(file: &str, choose: impl FnOnce(&mut Choices)) -> evopath::Result<Imported> {
    let mut choices = Choices::default();
    choose(&mut choices);
    Reader::new(file.as_bytes()).choices(choices).read()
}

fn read(file: &str) -> evopath::Result<Imported> {
    read_with(file, |_| {})
}
