//! The tables of engines and settings, from which the page builds its forms.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::evolve::engine::{Domain, ENGINES, Nature, Parameter, RunSpec, SETTINGS, Setting};
use crate::evolve::formula::{FUNCTIONS, NAMES};
use crate::wasm::edge::{report, settings};
use crate::{Result, limits};

/// Its label is the message `engine.NAME`, and its help `hint.engine.NAME`.
#[derive(Serialize, Tsify)]
pub struct EngineRow {
    name: &'static str,
    nature: Nature,
    /// The keys of those that it takes.
    settings: Vec<&'static str>,
}

/// Its label is the message `setting.KEY`, its help `hint.KEY`, and a choice's `KEY.CHOICE`.
#[derive(Serialize, Tsify)]
pub struct SettingRow {
    #[tsify(type = "Exclude<keyof RunSpec, 'engine' | 'seed'>")]
    key: &'static str,
    /// Whether a form may fold it away.
    rare: bool,
    /// Whether any value but the usual one makes another algorithm of the paper's.
    redesigns: bool,
    domain: SettingDomain,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum SettingDomain {
    Whole { min: u32, max: u32 },
    Rate,
    Choice { choices: &'static [&'static str], parameter: Option<Parameter> },
    Formula { names: &'static [&'static str], functions: &'static [&'static str], longest: usize },
}

#[wasm_bindgen(js_name = engineTable)]
pub fn engine_table() -> Vec<Ts<EngineRow>> {
    let rows = ENGINES.iter().map(|engine| {
        let taken = SETTINGS.iter().filter(|setting| engine.takes(setting));
        let settings = taken.map(|setting| setting.key).collect();
        report(&EngineRow { name: engine.name, nature: engine.nature, settings })
    });
    rows.collect()
}

/// Every setting, with the range that it has beside those of `spec`, a `RunSpec` in JSON.
#[wasm_bindgen(js_name = settingTable)]
pub fn setting_table(spec: &str) -> Result<Vec<Ts<SettingRow>>> {
    let spec = settings::<RunSpec>(spec)?;
    spec.check()?;
    let row = |&&Setting { key, rare, redesigns, ref domain, .. }: &&Setting| {
        let domain = match *domain {
            Domain::Whole(range) => {
                let (min, max) = range(&spec.resolved()).into_inner();
                SettingDomain::Whole { min, max }
            }
            Domain::Rate => SettingDomain::Rate,
            Domain::Choice(choices, parameter) => SettingDomain::Choice { choices, parameter },
            Domain::Formula => SettingDomain::Formula {
                names: &NAMES,
                functions: &FUNCTIONS,
                longest: limits::FORMULA_LENGTH,
            },
        };
        report(&SettingRow { key, rare, redesigns, domain })
    };
    Ok(SETTINGS.iter().map(row).collect())
}

/// A `RunSpec` in JSON, checked, with every setting that its engine takes and no other.
#[wasm_bindgen(js_name = resolveRun)]
pub fn resolve_run(spec: &str) -> Result<Ts<RunSpec>> {
    let spec = settings::<RunSpec>(spec)?;
    spec.check()?;
    Ok(report(&spec.resolved()))
}

/// The same with another engine, which keeps the settings that mean the same to it.
#[wasm_bindgen(js_name = withEngine)]
pub fn with_engine(spec: &str, engine: &str) -> Result<Ts<RunSpec>> {
    Ok(report(&settings::<RunSpec>(spec)?.with_engine(engine.parse()?)))
}
