//! An arena with a past: its event log, and exact travel to any tick.

mod cast;
mod cast_file;
mod crowd;
mod frame;
mod game;
mod reach;
mod replay;
mod report;
mod spec;
mod table;
mod trails;

pub use cast_file::CastFile;
pub use crowd::{CrowdGame, CrowdSpec, CrowdStatus, Figure, Score, Tally};
pub use reach::Obstacle;
pub use replay::Replay;
pub use report::{ArenaStatus, NpcReport, Stranded};
pub use spec::{ArenaEvent, ArenaSpec, Layer, NpcGroup};
