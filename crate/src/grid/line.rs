//! Straight lines between the centres of cells, as any-angle routes are made of.

use super::Pos;

impl Pos {
    /// The straight-line distance between two cells' centres.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> f64 {
        let (dx, dy) = (f64::from(self.x.abs_diff(other.x)), f64::from(self.y.abs_diff(other.y)));
        (dx * dx + dy * dy).sqrt()
    }
}

/// What the line between two cells' centres costs: its length in each cell, times that cell's cost.
///
/// `cost` gives `None` for a wall. There is then no line, even if it touches only a corner.
#[inline]
pub(crate) fn line_cost(from: Pos, to: Pos, cost: impl Fn(Pos) -> Option<f64>) -> Option<f64> {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let toward = |from: u32, to: u32| if to < from { from - 1 } else { from + 1 };
    // The line is `whole` parts long, so that it crosses every cell's edge at a whole number.
    let (per_column, per_row) = (2 * dy.max(1), 2 * dx.max(1));
    let whole = per_column * per_row / 2;
    let mut next_column = if dx == 0 { whole } else { per_column / 2 };
    let mut next_row = if dy == 0 { whole } else { per_row / 2 };
    let (mut cell, mut entered, mut sum) = (from, 0, 0.0);
    loop {
        let left = next_column.min(next_row).min(whole);
        sum += cost(cell)? * f64::from(left - entered);
        if left == whole {
            return Some(sum / f64::from(whole) * from.distance(to));
        }
        if next_column == next_row {
            cost(Pos::new(toward(cell.x, to.x), cell.y))?;
            cost(Pos::new(cell.x, toward(cell.y, to.y)))?;
        }
        if next_column == left {
            (cell.x, next_column) = (toward(cell.x, to.x), next_column + per_column);
        }
        if next_row == left {
            (cell.y, next_row) = (toward(cell.y, to.y), next_row + per_row);
        }
        entered = left;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    fn across(rows: &str, costs: &[f64]) -> Option<f64> {
        let map = sketch(rows).with_costs(costs).unwrap();
        let cost = |cell| map.is_open(cell).then(|| map.cost(cell));
        let there = line_cost(map.start(), map.exits()[0], cost);
        assert_eq!(there, line_cost(map.exits()[0], map.start(), cost));
        there
    }

    #[test]
    fn a_line_pays_for_its_length_in_each_cell() {
        assert_eq!(across("809", &[2.0, 5.0, 4.0]), Some(8.0));
        assert_eq!(across("8/0/9", &[2.0, 5.0, 4.0]), Some(8.0));
        // A quarter of it lies in each of four cells.
        assert_eq!(across("801/109", &[1.0, 3.0, 1.0, 1.0, 7.0, 1.0]), Some(3.0 * 5f64.sqrt()));
    }

    #[test]
    fn a_line_may_not_touch_even_the_corner_of_a_wall() {
        assert_eq!(across("80/09", &[1.0, 9.0, 9.0, 1.0]), Some(2f64.sqrt()));
        assert_eq!(across("81/09", &[1.0; 4]), None);
        assert_eq!(across("8000/0109", &[1.0; 8]), None);
    }
}
