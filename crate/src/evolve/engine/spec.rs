//! What to run: the section of a link, the page's form and the command's flags, in one shape.

use serde::{Deserialize, Serialize};

use super::interface::Engine;
use super::kind::EngineKind;
use super::problem::Problem;
use super::setting::{Declaration, Domain, Parameter, Value};
use super::table::ENGINES;
use crate::evolve::classic::{self, Cut, Encoding, Selection};
use crate::evolve::formula::Formula;
use crate::{Result, limits};

/// One of [`SETTINGS`].
pub type Setting = Declaration<RunSpec>;

/// Serde would borrow a field whose type it sees to be a reference.
type EngineRef = &'static EngineKind;

/// From one entry for each setting: its field of [`RunSpec`], its constant, and [`SETTINGS`].
macro_rules! settings {
    ($(
        #[doc = $about:literal]
        $(#[cfg_attr $attribute:tt])?
        $NAME:ident $key:ident: $type:ident { $($facts:tt)* }
    )*) => {
        /// An engine, a seed, and the settings that differ from the engine's preset. An engine
        /// ignores those that it does not take.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[serde(default, deny_unknown_fields)]
        pub struct RunSpec {
            /// The name of an engine.
            #[cfg_attr(feature = "wasm", tsify(type = "string"))]
            pub engine: EngineRef,
            /// The same seed gives the same run.
            pub seed: u32,
            $(
                #[doc = $about]
                #[serde(skip_serializing_if = "Option::is_none")]
                $(#[cfg_attr $attribute])?
                pub $key: Option<$type>,
            )*
        }

        $(
            #[doc = $about]
            pub const $NAME: &Setting = &Setting {
                key: stringify!($key),
                about: $about.trim_ascii(),
                get: |spec| spec.$key.as_ref().map(|value| value as &dyn Value),
                set: |spec, text| {
                    spec.$key = text.map(|text| Value::read(stringify!($key), text)).transpose()?;
                    Ok(())
                },
                $($facts)*
            };
        )*

        /// Every setting, in the order of links and forms.
        pub const SETTINGS: &[&Setting] = &[$($NAME),*];

        impl RunSpec {
            /// This engine and seed with these settings, and `base`'s where there are none.
            #[must_use]
            pub fn over(self, base: Self) -> Self {
                Self { $($key: self.$key.or(base.$key),)* ..self }
            }

            /// The same run, with every setting that its engine takes and no other.
            #[must_use]
            pub fn resolved(&self) -> Self {
                let (preset, own) = ((self.engine.preset)(self), self.clone());
                Self { $($key: preset.$key.map(|usual| own.$key.unwrap_or(usual)),)* ..own }
            }
        }
    };
}

settings! {
    /// Individuals in a generation; but for niche, twice the length unless set
    POPULATION population: u32 {
        domain: Domain::Whole(|_| 2..=limits::POPULATION),
        rare: false,
        redesigns: false,
        levels: |length| {
            let mut sizes = vec![4, 6, 10, 16, 24, 40, 64, 100, 200, 400];
            let paper = classic::Settings::paper(length).population;
            sizes.insert(sizes.partition_point(|&size| size < paper), paper);
            spaced(&sizes)
        },
    }
    /// Moves in a chromosome; for niche, in each new tail
    LENGTH length: u32 {
        domain: Domain::Whole(|_| 1..=limits::LENGTH),
        rare: false,
        redesigns: false,
        levels: |length| {
            let quarters = [2, 3, 4, 6, 8, 12, 20, 40];
            spaced(&quarters.map(|quarters| (length * quarters / 4).clamp(1, limits::LENGTH)))
        },
    }
    /// The probability that two parents are crossed
    CROSSOVER crossover: f64 {
        domain: Domain::Rate,
        rare: false,
        redesigns: false,
        levels: |_| "0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1".into(),
    }
    /// The probability that a gene mutates
    MUTATION mutation: f64 {
        domain: Domain::Rate,
        rare: false,
        redesigns: false,
        // At 0.75 a child's genes no longer depend on its parents'.
        levels: |_| "0 0.002 0.005 0.01 0.02 0.05 0.1 0.15 0.2 0.3 0.5 0.75".into(),
    }
    /// How parents are chosen: roulette, rank or tournament:N
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    SELECTION selection: Selection {
        domain: Domain::Choice(
            &["roulette", "rank", "tournament"],
            Some(Parameter { key: "tournament", min: 1, max: limits::POPULATION, usual: 3 }),
        ),
        rare: true,
        redesigns: false,
        levels: |_| {
            format!("roulette rank {}", spaced(&[2, 3, 4, 8, 16, 32].map(Selection::Tournament)))
        },
    }
    /// How many of the best are kept unchanged, on each island
    ELITES elites: u32 {
        domain: Domain::Whole(|spec| {
            let islands = spec.islands.unwrap_or(1).max(1);
            0..=(spec.population.unwrap_or(limits::POPULATION) / islands).max(2) - 1
        }),
        rare: true,
        redesigns: false,
        levels: |_| "0 1 2 4 8 16 32".into(),
    }
    /// Where crossover cuts: one-point, two-point or uniform
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    CUT cut: Cut {
        domain: Domain::Choice(&["one-point", "two-point", "uniform"], None),
        rare: true,
        redesigns: false,
        levels: |_| "one-point two-point uniform".into(),
    }
    /// How a walk is scored; higher is better
    FITNESS fitness: String {
        domain: Domain::Formula,
        rare: false,
        redesigns: true,
        levels: |_| {
            let others = "0.5^distance 1/(distance+bumps+1) 1/(distance+1)/crowd 1/(seen+crowd)^2";
            format!("{} {others}", Formula::PAPER)
        },
    }
    /// What a gene is: moves, bits or corridors
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    ENCODING encoding: Encoding {
        domain: Domain::Choice(&["moves", "bits", "corridors"], None),
        rare: true,
        redesigns: true,
        levels: |_| "moves bits corridors".into(),
    }
    /// The parts of the population, which breed apart
    ISLANDS islands: u32 {
        domain: Domain::Whole(|_| 1..=limits::ISLANDS),
        rare: true,
        redesigns: true,
        levels: |_| "1 2 4 8 16 32".into(),
    }
    /// Every so many generations, each island's best replaces the next one's worst
    MIGRATION migration: u32 {
        domain: Domain::Whole(|_| 1..=limits::GENERATIONS),
        rare: true,
        redesigns: true,
        levels: |_| "1 2 5 10 20 50 100".into(),
    }
}

fn spaced(values: &[impl ToString]) -> String {
    values.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl RunSpec {
    /// An engine's preset.
    pub fn new(engine: &'static EngineKind, seed: u32) -> Self {
        Self { engine, seed, ..Self::default() }
    }

    /// Another engine, with this seed and those of these settings for which its default is the
    /// same. The rest would mean something else there, or undo its preset.
    #[must_use]
    pub fn with_engine(&self, engine: &'static EngineKind) -> Self {
        let [old, new] = [self.engine, engine].map(|engine| Self::new(engine, 0).resolved());
        let mut spec = Self { engine, ..self.clone() };
        for setting in SETTINGS.iter().filter(|setting| setting.get(&old) != setting.get(&new)) {
            // Taking a value away cannot fail.
            let _ = (setting.set)(&mut spec, None);
        }
        spec
    }

    /// The most genes that a generation walks.
    pub fn genes(&self) -> u32 {
        let Self { population, length, .. } = self.resolved();
        population.unwrap_or(1).saturating_mul(length.unwrap_or(1))
    }

    /// Refuses settings that are past the limits, and a bad rate or formula even if the engine
    /// ignores it.
    pub fn check(&self) -> Result<()> {
        let used = self.resolved();
        for setting in SETTINGS {
            let stands_alone = matches!(setting.domain, Domain::Rate | Domain::Formula);
            setting.check(if stands_alone { self } else { &used })?;
        }
        let population = used.population.unwrap_or(2);
        limits::check_generation(population, used.length.unwrap_or(1))?;
        limits::check_islands(population, used.islands.unwrap_or(1))
    }

    /// Refuses a setting that [redesigns](Setting::redesigns) the algorithm, if the engine of this
    /// name does not take it. It is for what a user has just asked for: a stored spec is never
    /// held to it.
    pub fn check_taken_by(&self, engine: &str) -> Result<()> {
        let given = SETTINGS.iter().filter(|it| it.redesigns && (it.get)(self).is_some());
        for setting in given {
            let takers = ENGINES.iter().filter(|engine| engine.takes(setting));
            let takers: Vec<&str> = takers.map(|engine| engine.name).collect();
            if !takers.contains(&engine) {
                return Err(message!(
                    "setting-not-taken",
                    "the {engine} engine does not take {setting}; these do: {engines}",
                    engine,
                    setting,
                    engines = takers.join(", "),
                ));
            }
        }
        Ok(())
    }

    /// The engine at generation 0.
    pub fn start(&self, problem: &Problem) -> Result<Box<dyn Engine>> {
        self.starter(problem)?(self.seed)
    }

    /// Starts the engine from any seed, with the settings checked and resolved only once.
    pub(crate) fn starter(
        &self,
        problem: &Problem,
    ) -> Result<impl FnMut(u32) -> Result<Box<dyn Engine>>> {
        self.check()?;
        let mut spec = self.resolved();
        Ok(move |seed| {
            spec.seed = seed;
            (spec.engine.start)(problem, &spec)
        })
    }
}
