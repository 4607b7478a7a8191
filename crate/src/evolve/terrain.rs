//! All that an engine may know of a map.

use std::sync::Arc;

use crate::grid::{FLOOR, Price, price};
use crate::{Grid, Move, Pos, Result, grid, limits};

/// A map as evolution meets it: its size, its ends, and one move at a time.
pub trait Terrain {
    /// Cells across and down.
    fn size(&self) -> (u32, u32);
    /// The entrance.
    fn start(&self) -> Pos;
    /// The exits.
    fn exits(&self) -> &[Pos];
    /// Whether a move from a cell succeeds, leading to the next cell in that direction.
    fn can_move(&self, from: Pos, direction: Move) -> bool;

    /// What a step onto a cell costs, within [`limits::COST`]. The default is 1.
    fn cost(&self, _cell: Pos) -> f64 {
        FLOOR
    }

    /// Whether any cell may cost other than 1, which is all that an engine knows of costs before it
    /// steps on them. The default asks every cell.
    fn has_costs(&self) -> bool {
        let (width, height) = self.size();
        (0..height).any(|y| (0..width).any(|x| self.cost(Pos::new(x, y)) != FLOOR))
    }
}

impl Terrain for Grid {
    fn size(&self) -> (u32, u32) {
        (self.width(), self.height())
    }

    fn start(&self) -> Pos {
        self.start()
    }

    fn exits(&self) -> &[Pos] {
        self.exits()
    }

    #[inline]
    fn can_move(&self, from: Pos, direction: Move) -> bool {
        self.try_move(from, direction).is_some()
    }

    #[inline]
    fn cost(&self, cell: Pos) -> f64 {
        self.cost(cell)
    }

    fn has_costs(&self) -> bool {
        self.has_costs()
    }
}

/// Lets a pointer serve as the terrain that it points to.
macro_rules! forward_terrain {
    ($($pointer:ty),*) => {$(
        impl<T: Terrain + ?Sized> Terrain for $pointer {
            fn size(&self) -> (u32, u32) {
                T::size(self)
            }

            fn start(&self) -> Pos {
                T::start(self)
            }

            fn exits(&self) -> &[Pos] {
                T::exits(self)
            }

            #[inline]
            fn can_move(&self, from: Pos, direction: Move) -> bool {
                T::can_move(self, from, direction)
            }

            #[inline]
            fn cost(&self, cell: Pos) -> f64 {
                T::cost(self, cell)
            }

            fn has_costs(&self) -> bool {
                T::has_costs(self)
            }
        }
    )*};
}

forward_terrain!(&T, Arc<T>);

/// The price of a route that has been walked.
pub(crate) fn price_of(terrain: &(impl Terrain + ?Sized), route: &[Pos]) -> Price {
    route.iter().skip(1).map(|&cell| price::of(terrain.cost(cell))).sum()
}

/// Holds a game's own terrain to what a [`Grid`] guarantees of its size and ends.
pub(crate) fn check(terrain: &impl Terrain) -> Result<()> {
    let (width, height) = terrain.size();
    limits::map_area(width.into(), height.into())?;
    grid::check_ends((width, height), terrain.start(), terrain.exits())
}
