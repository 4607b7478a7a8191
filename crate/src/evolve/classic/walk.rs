//! How far a chromosome has been walked.

/// Where a walk stands, and what it took to get there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walk {
    /// In reading order.
    pub cell: u32,
    /// Moves that succeeded.
    pub steps: u16,
    /// Moves that were tried.
    pub moves: u16,
}
