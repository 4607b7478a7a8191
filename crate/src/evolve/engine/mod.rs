//! Every engine behind one face, for the page, the command, links, races and Tune.
//!
//! An engine is one `impl` of [`Engine`] and one row of [`ENGINES`]. A setting is one entry of
//! [`SETTINGS`], and a default in each row that takes it.

mod classic;
mod individual;
mod interface;
mod kind;
mod niche;
mod problem;
mod setting;
mod spec;
mod table;
#[cfg(test)]
mod toy;

pub use individual::{Individual, Origin, Parent, Splice, Trace};
pub use interface::{Brood, Engine, Landscape, Standing, Statistics};
pub(crate) use interface::{CellCounter, Checkpoint};
pub use kind::{EngineKind, Nature};
pub use problem::Problem;
pub use setting::{Domain, Parameter};
pub use spec::{
    CROSSOVER, CUT, ELITES, ENCODING, FITNESS, ISLANDS, LENGTH, MIGRATION, MUTATION, POPULATION,
    RunSpec, SELECTION, SETTINGS, Setting,
};
pub use table::{ADAPTIVE, CLIMBER, ENGINES, NICHE, PAPER, RANDOM};
