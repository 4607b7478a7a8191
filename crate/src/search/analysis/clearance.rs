//! How far each cell is from the nearest wall: an exact Euclidean distance transform, by
//! Felzenszwalb and Huttenlocher's method (2012).
//!
//! It is measured to the walls' edges, at every half cell, and a cell takes the most that any of its
//! nine points has. Measured between centres alone, corridors one and two cells wide would be alike.

use crate::Grid;

/// For each cell in reading order, its clearance in half cells, squared. A wall has 0.
pub(super) fn clearance(grid: &Grid) -> Vec<u32> {
    let (width, height) = (grid.width() as usize, grid.height() as usize);
    let is_wall = |x: usize, y: usize| y == height || grid.walls()[y * width + x];
    let mut cells = vec![0; width * height];
    // For each column, the rows of the open stretch that the sweep is in, or has just left.
    let mut stretches = vec![0..0; width];
    let (mut line, mut envelope) = (vec![0; 2 * width + 1], Envelope::default());
    for half_row in 1..2 * height {
        let y = half_row / 2;
        for (x, stretch) in stretches.iter_mut().enumerate() {
            if half_row % 2 == 1 && stretch.end <= y && !is_wall(x, y) {
                *stretch = y..(y..).find(|&below| is_wall(x, below)).unwrap_or(height);
            }
            let gap =
                (half_row - 2 * stretch.start).min((2 * stretch.end).saturating_sub(half_row));
            line[2 * x + 1] = (gap * gap) as u32;
            line[2 * x] = if x == 0 { 0 } else { line[2 * x - 1].min(line[2 * x + 1]) };
        }
        envelope.lower(&mut line);
        // A line between two rows belongs to both.
        for row in cells[(half_row - 1) / 2 * width..(y + 1) * width].chunks_exact_mut(width) {
            for (cell, points) in row.iter_mut().zip(line.windows(3).step_by(2)) {
                *cell = points[0].max(points[1]).max(points[2]).max(*cell);
            }
        }
    }
    cells
}

/// The lower envelope of some parabolas: for each, its vertex's place and height.
#[derive(Default)]
struct Envelope(Vec<(i64, i64)>);

impl Envelope {
    /// Turns squared distances across a line into squared distances in any direction.
    fn lower(&mut self, line: &mut [u32]) {
        let parabolas = &mut self.0;
        parabolas.clear();
        for new in (0..).zip(line.iter().map(|&height| i64::from(height))) {
            while let [.., before, last] = parabolas[..]
                && is_hidden(before, last, new)
            {
                parabolas.pop();
            }
            parabolas.push(new);
        }
        let mut rest = &parabolas[..];
        for (at, value) in (0..).zip(line) {
            let height = |(place, height): (i64, i64)| (at - place) * (at - place) + height;
            while rest.len() > 1 && height(rest[1]) <= height(rest[0]) {
                rest = &rest[1..];
            }
            *value = height(rest[0]) as u32;
        }
    }
}

/// Whether the middle one of three parabolas is nowhere the lowest.
#[inline(always)]
fn is_hidden(left: (i64, i64), middle: (i64, i64), right: (i64, i64)) -> bool {
    let lift = |(place, height): (i64, i64)| place * place + height;
    (lift(middle) - lift(left)) * (right.0 - middle.0)
        >= (lift(right) - lift(middle)) * (middle.0 - left.0)
}
