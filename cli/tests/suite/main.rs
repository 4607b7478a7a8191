//! Tests that run the real command, built as one program so that they link once.

mod arena;
mod command;
mod convert;
mod limits;
mod links;
mod frozen;
mod maps;
mod routes;
mod solve;
mod tune;
