//! An arena with a past: its event log, and exact travel to any tick.

mod cast;
mod frame;
mod reach;
mod replay;
mod report;
mod spec;
mod trails;

pub use reach::Obstacle;
pub use replay::Replay;
pub use report::{ArenaStatus, NpcReport, Stranded};
pub use spec::{ArenaEvent, ArenaSpec, Layer, NpcGroup};
