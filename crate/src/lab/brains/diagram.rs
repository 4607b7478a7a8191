//! A network laid out for drawing. Its units are numbered: the inputs, the hidden units, then
//! turning and pace.

use serde::Serialize;

use crate::brain::{Brain, Driver, Sense, WEIGHT_STEP};

/// More lines than this would only be a blur, so the weakest are left out.
const MOST_LINKS: usize = 300;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Diagram {
    /// Each feeler's angle to the right of straight ahead, in radians. They are the first inputs.
    pub feelers: Vec<f64>,
    /// For each of the other inputs, its sense, and which of that sense's inputs it is.
    pub senses: Vec<(Sense, usize)>,
    pub hidden: usize,
    /// From a unit, to a unit, with this weight. The strongest come first, and biases are left out.
    pub links: Vec<(usize, usize, f32)>,
    /// How many weights the brain has in all.
    pub weights: usize,
}

impl Diagram {
    pub(super) fn of(brain: &Brain) -> Self {
        let (design, mut genes, mut links) = (brain.design(), brain.genome().iter(), Vec::new());
        let bias = design.inputs();
        for (to, length) in (bias..).zip(design.rows()) {
            let row = genes.by_ref().take(length).enumerate();
            links.extend(row.filter(|&(place, &gene)| place != bias && gene != 0).map(
                |(place, &gene)| {
                    (place - usize::from(place > bias), to, f32::from(gene) * WEIGHT_STEP)
                },
            ));
        }
        links.sort_by(|one, other| other.2.abs().total_cmp(&one.2.abs()));
        links.truncate(MOST_LINKS);
        let inputs = |&sense: &Sense| (0..sense.inputs()).map(move |input| (sense, input));
        Self {
            feelers: design.angles().collect(),
            senses: design.senses.iter().flat_map(inputs).collect(),
            hidden: design.hidden as usize,
            links,
            weights: design.weights(),
        }
    }
}

/// One decision.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Thought {
    /// The value of each unit, from -1 to 1.
    pub units: Vec<f32>,
    /// The point on the map at which each feeler ended.
    pub feelers: Vec<[f64; 2]>,
}

impl Thought {
    pub(super) fn of(driver: &Driver, [x, y]: [f64; 2]) -> Self {
        let end = |[across, down]: [f32; 2]| [x + f64::from(across), y + f64::from(down)];
        let units = driver.inputs().chain(driver.hidden()).chain(driver.outputs()).collect();
        Self { units, feelers: driver.feelers().map(end).collect() }
    }
}
