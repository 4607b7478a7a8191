//! Maps in plain rows, as the page's own and the tests' are written.
//!
//! `formats` reads these and much else, but would bring every importer into the page's module.

use super::{FLOOR, Grid, Pos};

/// Road, grass, mud and water, at the costs that the page's brushes begin with.
const TERRAIN: [(u8, f64); 4] = [(b'=', 0.5), (b',', 2.0), (b'%', 4.0), (b'~', 10.0)];

impl Grid {
    /// Reads rows of `0189` or `.#SG` and terrain, split by `/` or white space. `None` for anything
    /// else.
    pub(crate) fn from_rows(text: &[u8]) -> Option<Self> {
        let rows = text.split(|&byte| byte == b'/' || byte.is_ascii_whitespace());
        let rows: Vec<&[u8]> = rows.filter(|row| !row.is_empty()).collect();
        let first = rows.first().filter(|first| rows.iter().all(|row| row.len() == first.len()))?;
        let (mut walls, mut starts, mut exits) = (Vec::new(), Vec::new(), Vec::new());
        let mut costs = Vec::new();
        for (y, row) in (0..).zip(&rows) {
            for (x, symbol) in (0..).zip(*row) {
                let terrain = TERRAIN.iter().find(|(known, _)| known == symbol);
                costs.push(terrain.map_or(FLOOR, |&(_, cost)| cost));
                match symbol {
                    b'8' | b'S' => starts.push(Pos::new(x, y)),
                    b'9' | b'G' => exits.push(Pos::new(x, y)),
                    b'0' | b'.' | b'1' | b'#' => {}
                    _ if terrain.is_some() => {}
                    _ => return None,
                }
                walls.push(matches!(symbol, b'1' | b'#'));
            }
        }
        let [start] = starts[..] else { return None };
        let map = Self::new(first.len() as u32, rows.len() as u32, walls, start, &exits).ok()?;
        map.with_kept_costs(&costs).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_alphabets_are_read_and_nothing_else() {
        let walls = vec![false, true, false, false];
        let expected = Grid::new(2, 2, walls, Pos::new(0, 0), &[Pos::new(1, 1)]).ok();
        assert_eq!(Grid::from_rows(b"81/09"), expected);
        assert_eq!(Grid::from_rows(b"S#\r\n.G\r\n"), expected);
        for text in ["", "81/0/009", "8x9", "809/800", "800", "009"] {
            assert_eq!(Grid::from_rows(text.as_bytes()), None, "{text}");
        }
    }
}
