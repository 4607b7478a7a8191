//! The brain file: a design and its weights, as JSON that a person can read and a diff can show.
//!
//! A version fixes what every number means: the senses, the network and the body's turning. To
//! change any of those is to make a new version.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Brain, Design, Sense};
use crate::{Error, Result, limits};

const FORMAT: &str = "evopath-brain";
const VERSION: u32 = 1;

/// Read first and alone, since a newer version may lay out the rest in any way.
#[derive(Default, Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

impl Header {
    fn check(&self) -> Result<()> {
        match (self.format.as_deref(), self.version) {
            (Some(FORMAT), Some(VERSION) | None) => Ok(()),
            (Some(FORMAT), Some(found)) => Err(message!(
                "brain-version",
                "this brain file has format version {found}, but this evopath reads only version {known}",
                found,
                known = VERSION,
            )),
            _ => Err(message!(
                "not-a-brain",
                "this is not a brain file, which is JSON whose \"format\" is \"evopath-brain\""
            )),
        }
    }
}

/// Unlike a `Design`, it has no defaults, so that it means the same when those change.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub(super) struct BrainFile {
    format: String,
    version: u32,
    feelers: u32,
    spread: u32,
    reach: f64,
    senses: Vec<Sense>,
    hidden: u32,
    memory: bool,
    /// A row for each unit.
    weights: Vec<Vec<i8>>,
}

impl From<Brain> for BrainFile {
    fn from(brain: Brain) -> Self {
        let mut genes = brain.genome().iter().copied();
        let weights = brain.design().rows().map(|row| genes.by_ref().take(row).collect()).collect();
        let Design { feelers, spread, reach, senses, hidden, memory } = brain.design().clone();
        let (format, version) = (FORMAT.into(), VERSION);
        Self { format, version, feelers, spread, reach, senses, hidden, memory, weights }
    }
}

impl TryFrom<BrainFile> for Brain {
    type Error = Error;

    fn try_from(file: BrainFile) -> Result<Self> {
        let BrainFile { format, version, feelers, spread, reach, senses, hidden, memory, weights } =
            file;
        Header { format: Some(format), version: Some(version) }.check()?;
        let design = Design { feelers, spread, reach, senses, hidden, memory };
        design.check()?;
        check_rows(&design, &weights)?;
        Self::new(design, weights.concat())
    }
}

impl Brain {
    /// The brain that comes with evopath, which `evopath train --seed 1` makes.
    pub fn shipped() -> Self {
        static SHIPPED: LazyLock<Brain> = LazyLock::new(|| {
            Brain::read(include_str!("shipped.json")).expect("a test reads the shipped brain")
        });
        SHIPPED.clone()
    }

    /// Reads a brain file.
    ///
    /// # Errors
    /// Names the place of a fault, or says that the file is too large or from a newer release.
    pub fn read(file: impl AsRef<[u8]>) -> Result<Self> {
        let file = file.as_ref();
        if file.len() > limits::BRAIN_BYTES {
            return Err(message!(
                "brain-too-large",
                "this is larger than the limit of {limit} MB for a brain file",
                limit = limits::BRAIN_BYTES >> 20,
            ));
        }
        let text = decode(file);
        let is_object = text.trim_start().starts_with('{');
        (if is_object { parse(&text)? } else { Header::default() }).check()?;
        parse::<BrainFile>(&text)?.try_into()
    }

    /// The text of its brain file, which ends with a new line.
    pub fn to_file(&self) -> String {
        let BrainFile { feelers, spread, reach, senses, hidden, memory, weights, .. } =
            &self.clone().into();
        let rows = weights.iter().map(json).collect::<Vec<_>>().join(",\n    ");
        let fields = [
            format!("\"format\": \"{FORMAT}\""),
            format!("\"version\": {VERSION}"),
            format!("\"feelers\": {feelers}"),
            format!("\"spread\": {spread}"),
            format!("\"reach\": {reach}"),
            format!("\"senses\": {}", json(senses)),
            format!("\"hidden\": {hidden}"),
            format!("\"memory\": {memory}"),
            format!("\"weights\": [\n    {rows}\n  ]"),
        ];
        format!("{{\n  {}\n}}\n", fields.join(",\n  "))
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// UTF-8, or the UTF-16 that Windows PowerShell makes of `evopath train > brain.json`.
/// `encoding_rs` would bring all its tables into the views' module, and make that a quarter larger.
fn decode(file: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match file {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    }
}

fn check_rows(design: &Design, weights: &[Vec<i8>]) -> Result<()> {
    if weights.len() != design.rows().count() {
        return Err(message!(
            "brain-rows",
            "a brain with {hidden} hidden units has {expected} rows of weights, not {found}",
            hidden = design.hidden,
            expected = design.rows().count(),
            found = weights.len(),
        ));
    }
    let mut rows = (1..).zip(design.rows().zip(weights));
    match rows.find(|(_, (expected, weights))| weights.len() != *expected) {
        Some((row, (expected, weights))) => Err(message!(
            "brain-row",
            "row {row} of this brain must have {expected} weights, not {found}",
            row,
            expected,
            found = weights.len(),
        )),
        None => Ok(()),
    }
}

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| unreadable(&error.path().to_string(), error.inner()))?;
    reader.end().map_err(|error| unreadable("", &error))?;
    Ok(value)
}

/// A fault in the file's own terms. serde tells its kinds apart only by their wording.
fn unreadable(key: &str, error: &serde_json::Error) -> Error {
    let wording = error.to_string();
    let named = |kind| Some(wording.strip_prefix(kind)?.split_once('`')?.0);
    let fault = if error.is_eof() {
        message!("brain-cut-off", "this brain file is cut off")
    } else if key.starts_with("weights[") && key.matches('[').count() == 2 {
        message!("brain-weight", "{key} must be a whole number from -128 to 127", key)
    } else if !error.is_data() {
        message!("brain-damaged", "this brain file is not valid JSON")
    } else if let Some(key) = named("unknown field `").or_else(|| named("duplicate field `")) {
        message!(
            "brain-extra-key",
            "the key \"{key}\" of this brain file is unknown or repeated",
            key
        )
    } else if let Some(key) = named("missing field `") {
        message!("brain-missing-key", "this brain file lacks the key \"{key}\"", key)
    } else {
        message!("brain-value", "the key \"{key}\" of a brain file cannot have this value", key)
    };
    fault.at(error.line(), error.column().max(1))
}
