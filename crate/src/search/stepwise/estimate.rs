//! h: what the way to the nearest exit would cost with no walls, all on the cheapest ground.

use super::Heuristic;
use super::graph::diagonal;
use crate::Pos;
use crate::grid::Price;

pub(super) struct Estimate {
    heuristic: Heuristic,
    /// The price of one straight step.
    unit: Price,
    /// Each row that has exits, from the top, with their columns from the left.
    rows: Vec<(u32, Vec<u32>)>,
    /// The first and the last column that has one.
    columns: (u32, u32),
}

impl Estimate {
    /// `exits` are in reading order.
    pub fn new(heuristic: Heuristic, unit: Price, exits: &[Pos]) -> Self {
        let columns = |exits: &[Pos]| exits.iter().map(|exit| exit.x).collect();
        let rows = exits.chunk_by(|a, b| a.y == b.y).map(|row| (row[0].y, columns(row))).collect();
        let columns = exits.iter().fold((u32::MAX, 0), |(a, b), it| (it.x.min(a), it.x.max(b)));
        Self { heuristic, unit, rows, columns }
    }

    /// Looks at the rows outward from the cell's own, until none could hold a nearer exit.
    pub fn from(&self, cell: Pos) -> Price {
        let (left, right) = self.columns;
        let least_dx = left.saturating_sub(cell.x).max(cell.x.saturating_sub(right));
        let (above, below) = self.rows.split_at(self.rows.partition_point(|row| row.0 < cell.y));
        let mut nearest = Price::MAX;
        for rows in [&mut above.iter().rev() as &mut dyn Iterator<Item = _>, &mut below.iter()] {
            for (y, columns) in rows {
                let dy = y.abs_diff(cell.y);
                if self.distance(least_dx, dy) >= nearest {
                    break;
                }
                let after = columns.partition_point(|&x| x < cell.x);
                for x in columns.iter().skip(after.saturating_sub(1)).take(2) {
                    nearest = nearest.min(self.distance(x.abs_diff(cell.x), dy));
                }
            }
        }
        nearest
    }

    fn distance(&self, dx: u32, dy: u32) -> Price {
        let (long, short) = (Price::from(dx.max(dy)), Price::from(dx.min(dy)));
        match self.heuristic {
            Heuristic::Manhattan => (long + short) * self.unit,
            Heuristic::Octile => (long - short) * self.unit + short * diagonal(self.unit),
            Heuristic::Euclidean => {
                (Pos::new(dx, dy).distance(Pos::new(0, 0)) * self.unit as f64) as Price
            }
            Heuristic::Chebyshev => long * self.unit,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn among_many_exits_it_is_the_distance_to_the_nearest() {
        use Heuristic::*;
        let mut rng = Rng::new(1);
        for heuristic in [Manhattan, Octile, Euclidean, Chebyshev].repeat(20) {
            let cells = || (0..144).map(|at| Pos::new(at % 12, at / 12));
            let exits: Vec<Pos> = cells().filter(|_| rng.chance(0.04)).collect();
            let estimate = Estimate::new(heuristic, 1_000, &exits);
            for cell in cells() {
                let to = |it: &Pos| estimate.distance(it.x.abs_diff(cell.x), it.y.abs_diff(cell.y));
                assert_eq!(estimate.from(cell), exits.iter().map(to).min().unwrap_or(Price::MAX));
            }
        }
    }
}
