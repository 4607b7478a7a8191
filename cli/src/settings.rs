//! A flag for each entry of the table of settings, and the engines as values of `--engine`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser, ValueParser};
use clap::{Arg, ArgMatches, Command};
use evopath::evolve::engine::{Domain, ENGINES, EngineKind, RunSpec, SETTINGS, Setting};
use evopath::evolve::formula::{FUNCTIONS, NAMES};

use crate::numbers;

/// A value of `--engine`.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Evolution(&'static EngineKind),
    AStar,
}

pub fn method() -> impl TypedValueParser<Value = Method> {
    let engines = ENGINES.iter().map(|engine| PossibleValue::new(engine.name).help(engine.about));
    let search = PossibleValue::new("astar")
        .help("A* search: the quickest way to one shortest route, or with costs a cheapest");
    PossibleValuesParser::new(engines.chain([search]))
        .map(|name| name.parse().map_or(Method::AStar, Method::Evolution))
}

/// The settings that were given. Its engine and seed mean nothing.
#[derive(Default, PartialEq)]
pub struct SettingArgs(pub RunSpec);

impl clap::Args for SettingArgs {
    fn augment_args(command: Command) -> Command {
        command.args(SETTINGS.iter().copied().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SettingArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut args = Self::default();
        args.update_from_arg_matches(matches).map(|()| args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for setting in SETTINGS {
            if let Some(text) = matches.get_raw(setting.key).and_then(Iterator::last) {
                let set = setting.set(&mut self.0, &text.to_string_lossy());
                set.map_err(|error| clap::Error::raw(clap::error::ErrorKind::InvalidValue, error))?;
            }
        }
        Ok(())
    }
}

pub fn flag(setting: &'static Setting) -> Arg {
    let readable =
        || ValueParser::new(move |text: &str| setting.set(&mut RunSpec::default(), text));
    let (name, parser) = match setting.domain {
        Domain::Whole(range) => ("N", numbers::within(range(&RunSpec::default()))),
        Domain::Rate => ("P", readable()),
        Domain::Choice(..) => ("NAME", readable()),
        Domain::Formula => ("FORMULA", readable()),
    };
    let help = format!("{} [{}]", setting.about, defaults(setting));
    let flag = Arg::new(setting.key).long(setting.key).value_name(name).value_parser(parser);
    if let Domain::Formula = setting.domain {
        let (names, functions) = (NAMES.join(" "), FUNCTIONS.join(" "));
        let help = format!("{help}. It may read {names}, and has + - * / ^ ( ) {functions}");
        // As in `--fitness -distance`.
        return flag.help(help).allow_hyphen_values(true);
    }
    flag.help(help)
}

/// Its default in each engine that takes it, as `paper, adaptive: 100; niche: 16`.
fn defaults(setting: &Setting) -> String {
    let default = |engine: &&'static EngineKind| {
        Some((engine.name, setting.get(&RunSpec::new(engine, 0).resolved())?))
    };
    let defaults: Vec<_> = ENGINES.iter().filter_map(default).collect();
    let alike = defaults.chunk_by(|a, b| a.1 == b.1).map(|alike| {
        let names: Vec<&str> = alike.iter().map(|(name, _)| *name).collect();
        format!("{}: {}", names.join(", "), alike[0].1)
    });
    alike.collect::<Vec<_>>().join("; ")
}
