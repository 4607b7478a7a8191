//! A project as the fragment of a URL. `docs/links.md` has the format.
//!
//! Every link that a release has written must open in every later one. A new feature adds an
//! optional section or key; only a change to this layout needs a new version.

mod envelope;
mod squeeze;
#[cfg(test)]
mod tests;

use super::packed::{pack, unpack};
use super::project::{Project, Sections, VERSION};
use crate::{Error, Result, limits};

/// The text that goes after a URL's `#`.
pub fn encode(project: &Project) -> String {
    let payload = squeeze::deflate(&pack(&project.grid), project.sections.to_json().as_bytes());
    format!("v{VERSION}.{}", envelope::seal(&payload))
}

/// Whether text is meant as a link, sound or not: a URL with a fragment, or such a fragment alone.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let is_url = ["http://", "https://", "file://"].iter().any(|scheme| text.starts_with(scheme));
    let first_word = text.split_whitespace().next().unwrap_or_default();
    (is_url && first_word.contains('#')) || split_version(fragment(first_word)).is_some()
}

/// Reads a whole URL or its fragment. Line breaks and a closing full stop or bracket, which mail
/// and chat add, are ignored.
///
/// # Errors
/// Says whether the link is cut off, damaged, past a limit, or from a newer release.
pub fn decode(link: &str) -> Result<Project> {
    if link.len() > limits::FILE_BYTES {
        return Err(limits::too_many_bytes());
    }
    let fragment: String = fragment(link).replace("%20", "").split_whitespace().collect();
    let Some((version, sealed)) = split_version(&fragment) else {
        return Err(if format!("v{VERSION}").starts_with(&fragment) {
            cut_off()
        } else {
            damaged()
        });
    };
    if version != VERSION {
        return Err(if version > VERSION { newer() } else { damaged() });
    }
    let sealed = sealed.trim_end_matches(|character: char| !character.is_alphanumeric());
    let bytes = squeeze::inflate(&envelope::open(sealed)?)?;
    let mut rest = bytes.as_slice();
    let grid = unpack(&mut rest).ok_or_else(damaged)?;
    // The checksum held, so JSON that we cannot read was written on purpose.
    let json = str::from_utf8(rest).map_err(|_| damaged())?;
    let sections: Sections = serde_json::from_str(json).map_err(|_| newer())?;
    Project::new(grid, sections)
}

fn fragment(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment)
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
