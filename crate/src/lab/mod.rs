//! What the page and the command share. It is public for their sake alone, and may change in any
//! release.

pub mod run;
