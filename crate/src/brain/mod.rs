//! Brains: small neural networks, evolved to find their way on maps that they have never seen.
//!
//! A brain has no map. It senses walls within three cells and where its goal lies, and it keeps a
//! little memory. Searches only choose its trips and set their time limits.
//!
//! ```
//! use evopath::brain::{Brain, Drive, Pilot, Trip};
//! use evopath::grid::generate::{Style, generate};
//!
//! let map = generate(Style::Caves, 32, 24, 7)?;
//! let trip = Trip::plan(&map, [(map.start(), map.exits()[0])]).flatten().next().unwrap();
//!
//! let mut drive = Drive::new(&Pilot::Brain(Brain::shipped()), &trip);
//! let trail = drive.finish(&map);
//! assert!(drive.has_arrived() && trail.len() > 100);
//! # Ok::<(), evopath::Error>(())
//! ```

mod baselines;
mod body;
mod design;
mod drive;
mod driver;
mod feelers;
mod file;
mod lanes;
mod nearby;
mod network;
mod senses;
mod steering;
#[cfg(test)]
mod tests;
mod training;
mod trip;

use std::sync::{Arc, OnceLock};

pub use design::{Design, Sense};
pub use drive::{Drive, Pilot};
#[doc(hidden)]
pub use driver::Driver;
pub(crate) use feelers::REACH;
use network::Network;
pub use network::WEIGHT_STEP;
use serde::{Deserialize, Serialize};
pub(crate) use steering::Steering;
#[doc(hidden)]
pub use training::{Curriculum, Score, Task};
pub use training::{Settings, Training};
#[doc(hidden)]
pub use trip::STRIDE;
pub use trip::Trip;
pub(crate) use trip::{ARRIVAL, RADIUS};

use crate::{Digest, Result};

/// A design and its weights. It is cheap to clone, and any number of bodies can share one.
///
/// With serde it is the object that its [file](Self::to_file) holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "file::BrainFile", try_from = "file::BrainFile")]
pub struct Brain(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    design: Design,
    genome: Vec<i8>,
    /// Made at its first decision, so that a module which only reads links holds none of that code.
    network: OnceLock<Network<f32>>,
}

impl Brain {
    /// From weights in the order of [`Design::rows`], each a whole number of [`WEIGHT_STEP`]s.
    ///
    /// # Errors
    /// If the design is past a limit, or has another number of weights.
    pub fn new(design: Design, genome: Vec<i8>) -> Result<Self> {
        design.check()?;
        if genome.len() != design.weights() {
            return Err(message!(
                "brain-weights",
                "a brain of this design has {expected} weights, not {found}",
                expected = design.weights(),
                found = genome.len(),
            ));
        }
        Ok(Self(Arc::new(Parts { design, genome, network: OnceLock::new() })))
    }

    /// Its senses and its shape.
    pub fn design(&self) -> &Design {
        &self.0.design
    }

    /// Its weights, as [`new`](Self::new) takes them.
    pub fn genome(&self) -> &[i8] {
        &self.0.genome
    }

    /// A fingerprint of its design and its weights.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::new();
        self.to_file().bytes().for_each(|byte| digest.add(byte));
        digest
    }

    fn network(&self) -> &Network<f32> {
        self.0.network.get_or_init(|| {
            let mut network = Network::new(self.design());
            network.load(self.genome(), |weight, value| *weight = value);
            network
        })
    }
}

impl PartialEq for Brain {
    fn eq(&self, other: &Self) -> bool {
        self.design() == other.design() && self.genome() == other.genome()
    }
}
