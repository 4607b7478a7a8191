//! The settings among `tune`'s flags. Those after `--variant NAME` are that variant's, up to the
//! next. Those before the first are the experiment's base, which every variant shares.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};
use evopath::evolve::engine::{ENGINES, EngineKind, RunSpec, SETTINGS};
use evopath::lab::tune::Variant;

use crate::settings;

const VARIANT: &str = "variant";
const ENGINE: &str = "engine";

#[derive(Default)]
pub struct VariantArgs {
    pub shared: Given,
    named: Vec<(String, Given)>,
}

#[derive(Default, PartialEq)]
pub struct Given {
    pub engine: Option<&'static EngineKind>,
    /// Its engine and seed mean nothing.
    pub settings: RunSpec,
}

impl Given {
    /// `base`, with all that was given in place of its own.
    pub fn over(&self, base: RunSpec) -> RunSpec {
        let (engine, seed) = (self.engine.unwrap_or(base.engine), base.seed);
        RunSpec { engine, seed, ..self.settings.clone() }.over(base)
    }

    fn set(&mut self, key: &str, text: &str) -> evopath::Result<()> {
        match SETTINGS.iter().find(|setting| setting.key == key) {
            Some(setting) => setting.set(&mut self.settings, text),
            None => text.parse().map(|engine| self.engine = Some(engine)),
        }
    }
}

impl VariantArgs {
    pub fn names_any(&self) -> bool {
        !self.named.is_empty()
    }

    /// The variants of a link, and after them those of the flags.
    pub fn variants(&self, linked: Vec<Variant>, seed: u32) -> evopath::Result<Vec<Variant>> {
        let relink =
            |Variant { name, settings }| Ok(Variant { name, settings: self.shared.over(settings) });
        let flagged = self.named.iter().map(|(name, own)| {
            let shared = self.shared.over(RunSpec { seed, ..RunSpec::default() });
            let settings =
                own.over(RunSpec { engine: name.parse().unwrap_or(shared.engine), ..shared });
            own.settings.check_taken_by(settings.engine.name)?;
            Ok(Variant { name: name.clone(), settings })
        });
        linked.into_iter().map(relink).chain(flagged).collect()
    }
}

impl clap::Args for VariantArgs {
    fn augment_args(command: Command) -> Command {
        let variant = Arg::new(VARIANT).long(VARIANT).value_name("NAME").help(
            "Compare variants: the flags below that follow this one are its own. One that is named \
             for an engine has that engine",
        );
        let engines = ENGINES.iter().map(|it| PossibleValue::new(it.name).help(it.about));
        let engine = Arg::new(ENGINE)
            .long(ENGINE)
            .value_name("ENGINE")
            .value_parser(PossibleValuesParser::new(engines))
            .help("The engine to measure [default: paper]");
        let flags =
            [variant, engine].into_iter().chain(SETTINGS.iter().copied().map(settings::flag));
        command.args(flags.map(|flag| flag.action(ArgAction::Append).help_heading("Settings")))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for VariantArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Vec::new();
        for key in [VARIANT, ENGINE].into_iter().chain(SETTINGS.iter().map(|setting| setting.key)) {
            let places = matches.indices_of(key).into_iter().flatten();
            let values = matches.get_raw(key).into_iter().flatten();
            flags.extend(places.zip(values).map(|(place, it)| (place, key, it.to_string_lossy())));
        }
        flags.sort();
        let mut args = Self::default();
        for (_, key, text) in flags {
            if key == VARIANT {
                args.named.push((text.into(), Given::default()));
                continue;
            }
            let given = args.named.last_mut().map_or(&mut args.shared, |(_, own)| own);
            given
                .set(key, &text)
                .map_err(|error| clap::Error::raw(ErrorKind::InvalidValue, error))?;
        }
        Ok(args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}
