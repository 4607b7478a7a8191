//! What the Brains view shows: a training whose scoring is shared among workers, and its brains on
//! a trip across the page's map.

mod diagram;
mod examiner;
mod form;
mod outing;
mod run;
mod spec;
#[cfg(test)]
mod tests;

pub use diagram::{Diagram, Thought};
pub use examiner::{Answer, Examiner, Job};
pub use form::BrainsForm;
pub use outing::{Errand, Outing, OutingReport};
pub use run::{BrainsReport, BrainsRun};
pub use spec::{BrainsSpec, TrainsOn};

/// The last generation of a training on the page, which keeps every score.
const LAST_GENERATION: u32 = 10_000;
