//! Tests that run the real command, built as one program so that they link once.

mod analyse;
mod arena;
mod brains;
mod cases;
mod command;
mod convert;
mod frozen;
mod limits;
mod links;
mod maps;
mod routes;
mod search;
mod solve;
mod tune;
mod workbench;
