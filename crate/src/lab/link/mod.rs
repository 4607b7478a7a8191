//! A project as the fragment of a URL. `docs/links.md` has the format.
//!
//! Every link that a release has written must open in every later one. A new feature adds an
//! optional section or key; only a change to this layout needs a new version.

mod base62;
mod compression;
#[cfg(test)]
mod tests;

use percent_encoding::percent_decode_str;

use super::packed::{pack, unpack};
use super::project::{Project, Sections, VERSION};
use crate::{Error, Result, limits};

/// How often a link may have been percent-encoded: once by each site that passed it on.
const MOST_ENCODINGS: usize = 4;

/// The text that goes after a URL's `#`.
pub fn encode(project: &Project) -> String {
    let payload = compression::deflate(&pack(&project.grid), project.sections.to_json().as_bytes());
    format!("v{VERSION}.{}", base62::encode(&payload))
}

/// Whether text is meant as a link, sound or not: a URL with a fragment, or such a fragment alone.
pub fn is_link(text: &str) -> bool {
    let word = unescaped(text.split_whitespace().next().unwrap_or_default());
    let is_url = ["http://", "https://", "file://"].iter().any(|scheme| word.starts_with(scheme));
    (is_url && word.contains('#')) || split_version(fragment(&word)).is_some()
}

/// Reads a whole URL or its fragment. What mail, chat and other sites do to a link is undone: line
/// breaks, a closing full stop or bracket, percent-encoding, and parameters added after it.
///
/// # Errors
/// Says whether the link is cut off, damaged, past a limit, or from a newer release.
pub fn decode(link: &str) -> Result<Project> {
    if link.len() > limits::FILE_BYTES {
        return Err(limits::too_many_bytes());
    }
    let link = unescaped(link);
    let fragment = fragment(&link);
    let Some((version, digits)) = split_version(fragment) else {
        return Err(if format!("v{VERSION}").starts_with(fragment) {
            cut_off()
        } else {
            damaged()
        });
    };
    if version != VERSION {
        return Err(if version > VERSION { newer() } else { damaged() });
    }
    let digits = digits.trim_end_matches(|character: char| !character.is_alphanumeric());
    let bytes = compression::inflate(&base62::decode(digits)?)?;
    let mut rest = bytes.as_slice();
    let grid = unpack(&mut rest).ok_or_else(damaged)?;
    // The checksum held, so JSON that we cannot read was written on purpose.
    let json = str::from_utf8(rest).map_err(|_| damaged())?;
    let sections: Sections = serde_json::from_str(json).map_err(|_| newer())?;
    Project::new(grid, sections)
}

/// The text without white space or percent-encoding.
fn unescaped(link: &str) -> String {
    let mut link: String = link.split_whitespace().collect();
    for _ in 0..MOST_ENCODINGS {
        if link.contains('%') {
            link = percent_decode_str(&link).decode_utf8_lossy().split_whitespace().collect();
        }
    }
    link
}

/// Once a link is decoded, its path or the address of a redirect around it may hold a `#` too.
fn fragment(link: &str) -> &str {
    let after_hash = link.split_once('#').map_or(link, |(_, rest)| rest);
    let ours = after_hash.split('#').find(|part| split_version(part).is_some());
    ours.unwrap_or(after_hash).split(['&', '?']).next().unwrap_or_default()
}

fn split_version(fragment: &str) -> Option<(u32, &str)> {
    let (version, rest) = fragment.strip_prefix('v')?.split_once('.')?;
    Some((version.parse().ok()?, rest))
}

fn cut_off() -> Error {
    message!("link-cut-off", "this link is cut off; copy the whole of it again")
}

fn damaged() -> Error {
    message!("link-damaged", "this link is damaged: it is not what evopath wrote")
}

fn newer() -> Error {
    message!("link-newer", "this link was made by a newer version of evopath")
}
