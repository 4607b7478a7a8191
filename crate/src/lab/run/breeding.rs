//! How one generation breeds the next, for one mating at a time.
//!
//! A copy of the engine does the breeding, so these are the run's own picks, cuts and mutations,
//! and the run is left as it was.

use serde::Serialize;

use super::{Inspection, Run};
use crate::Pos;
use crate::evolve::engine::{Brood, Engine, Individual, Origin, Trace};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Breeding {
    /// The generation that breeds, in the order of birth.
    pub members: Vec<Individual>,
    /// For each of them, its fitness as a shade from 1 to 255.
    pub shades: Vec<u8>,
    /// There is none unless the parents are among those members.
    pub brood: Option<Brood>,
    /// If the parents are cells of an archive: each, with its number of children.
    pub parent_cells: Vec<(Pos, u32)>,
    /// Without a brood, each child counts as one.
    pub matings: u32,
    /// Which of them the rest is about.
    pub mating: u32,
    /// Its parents, if they are members.
    pub parents: Vec<Inspection>,
    pub children: Vec<Child>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Child {
    /// As it is in the next generation.
    pub born: Inspection,
    pub origin: Origin,
    /// Its genes and its walk between crossover and mutation, if it was bred in that way.
    pub crossed: Option<(Vec<u8>, Trace)>,
}

impl Run {
    /// How a generation that has been reached breeds. Without `mating`, it shows a telling one.
    /// `None` if there is no next generation.
    pub fn breeding(&mut self, generation: u32, mating: Option<u32>) -> Option<Breeding> {
        self.look_back(|run| {
            run.go_to(generation);
            (!run.is_finished()).then(|| run.breed(mating))
        })
    }

    fn breed(&self, mating: Option<u32>) -> Breeding {
        let (engine, mut next) = (self.engine(), self.engine().checkpoint()());
        next.step();
        let brood = engine.brood();
        let alone = || (0..next.population() as u32).map(|child| vec![child]).collect();
        let matings = brood.as_ref().map_or_else(alone, |brood| brood.matings.clone());
        let last = matings.len().saturating_sub(1) as u32;
        let mating = mating.unwrap_or_else(|| telling(engine, &matings)).min(last);
        let places = matings.get(mating as usize).into_iter().flatten();
        let children: Vec<Child> = places.map(|&at| child(engine, &*next, at as usize)).collect();
        let parents = match children.first().map(|child| &child.origin) {
            Some(Origin::Child { parents, .. }) => &parents[..],
            _ => &[],
        };
        let (members, scale) = (self.members(), self.scale());
        Breeding {
            shades: members.iter().map(|member| scale.shade(member.fitness)).collect(),
            members,
            brood,
            parent_cells: engine.archive().map_or_else(Vec::new, |_| first_cells(&*next)),
            matings: matings.len() as u32,
            mating,
            parents: parents.iter().map(|it| Inspection::new(engine, it.index as usize)).collect(),
            children,
        }
    }
}

fn child(engine: &dyn Engine, next: &dyn Engine, index: usize) -> Child {
    let (born, origin) = (Inspection::new(next, index), engine.next_origin(index));
    let Origin::Child { parents, sources, .. } = &origin else {
        return Child { born, origin, crossed: None };
    };
    let inherited = |(at, &source): (usize, &u8)| parents[usize::from(source)].genes[at];
    let genes: Vec<u8> = sources.iter().enumerate().map(inherited).collect();
    Child { crossed: engine.trace_of(&genes).map(|trace| (genes, trace)), born, origin }
}

/// The first mating in which two different parents are cut well away from their ends, if a few
/// tries find one. Each try breeds the generation again.
fn telling(engine: &dyn Engine, matings: &[Vec<u32>]) -> u32 {
    let is_telling = |children: &Vec<u32>| {
        let Origin::Child { parents, sources, cuts, .. } = engine.next_origin(children[0] as usize)
        else {
            return false;
        };
        let middle = sources.len() as u32 / 4..sources.len() as u32 * 3 / 4;
        cuts.iter().any(|cut| middle.contains(cut)) && parents[0].index != parents[1].index
    };
    let tries = engine.generations_per_slice().min(16) as usize;
    matings.iter().take(2 * tries - 2).position(is_telling).unwrap_or(0) as u32
}

/// Each cell that a walk begins on, with how many do.
fn first_cells(engine: &dyn Engine) -> Vec<(Pos, u32)> {
    let key = |cell: Pos| (u64::from(cell.y), u64::from(cell.x));
    let mut cells: Vec<_> =
        (0..engine.population()).map(|it| key(engine.trace(it).cells[0])).collect();
    cells.sort_unstable();
    let counted =
        |same: &[(u64, u64)]| (Pos::new(same[0].1 as u32, same[0].0 as u32), same.len() as u32);
    cells.chunk_by(PartialEq::eq).map(counted).collect()
}
