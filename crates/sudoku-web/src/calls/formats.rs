//! Reading and writing puzzles.

use js_sys::{Array, JSON, JsString, Uint8Array};
use sudoku_core::internal::{check_length, link_fragment, read, write_collection};
use sudoku_core::{Error, Puzzle};
use wasm_bindgen::prelude::*;

use super::Table;
use crate::args::{Args, Bytes};
use crate::reply::{Reply, object, reply};

pub const CALLS: Table = &[
    ("parse", parse),
    ("format", format),
    ("readFile", read_file),
    ("link", link),
    ("collection", collection),
];

fn parse(args: &Args) -> Reply {
    reply(&sudoku_core::parse(input(args)?)?)
}

fn format(args: &Args) -> Reply {
    let format = args.get::<String>("format")?.parse()?;
    reply(&sudoku_core::format(&args.get("puzzle")?, format)?)
}

/// The puzzles travel as pages of JSON, since taking in 100,000 objects would stall the page.
fn read_file(args: &Args) -> Reply {
    let reading = read(&input(args)?)?;
    let pages = Array::new();
    for page in reading.puzzles.chunks(args.get::<usize>("pageSize")?.max(1)) {
        pages.push(&JSON::stringify(&reply(page)?).unwrap_throw());
    }
    Ok(object(&[
        ("count", reading.puzzles.len().into()),
        ("pages", pages.into()),
        ("faults", reply(&reading.faults)?),
    ]))
}

fn link(args: &Args) -> Reply {
    reply(&link_fragment(&args.get("puzzle")?)?)
}

fn collection(args: &Args) -> Reply {
    reply(&write_collection(&args.get::<Vec<Puzzle>>("puzzles")?)?)
}

/// The text or bytes to read. Too long an input is refused before it is copied.
fn input(args: &Args) -> Result<Vec<u8>, Error> {
    let text = args.raw("text");
    let characters = text.dyn_ref().map(JsString::length);
    let length = characters.or_else(|| text.dyn_ref().map(Uint8Array::length));
    check_length(length.unwrap_or(0) as usize)?;
    args.get("text").map(|Bytes(bytes)| bytes)
}
