//! Tests through the public API, built as one program so that they link once.

mod samples;
