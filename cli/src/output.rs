//! Results on standard output; notes and progress on standard error.
//!
//! `println!` panics when its pipe is closed, as by `| head`, so commands print through here.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::Result;

/// Prints text and ends its line.
pub fn line(text: impl Display) -> Result<()> {
    print(|out| writeln!(out, "{text}"))
}

/// Prints a value as one line of JSON.
pub fn json(value: &impl Serialize) -> Result<()> {
    print(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

/// Streams to standard output. A reader that has stopped listening is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Says something on standard error, after a label such as `note`.
pub fn tell(label: &str, text: impl Display) {
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{label}: {text}");
}

/// A bar that counts `unit`s, up to `total` if that is known. It shows only at a terminal, and
/// clears itself when dropped.
pub fn progress(total: Option<u64>, unit: &'static str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{bar:30} {human_pos}/{human_len} {prefix} {msg}"),
        None => (ProgressBar::new_spinner(), "{spinner} {human_pos} {prefix} {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_prefix(unit).with_finish(ProgressFinish::AndClear)
}

/// The seed that the user gave, or a fresh one.
pub fn seed_or_fresh(seed: Option<u32>) -> Result<u32> {
    seed.map_or_else(|| Ok(getrandom::u32().map_err(|error| error.to_string())?), Ok)
}
