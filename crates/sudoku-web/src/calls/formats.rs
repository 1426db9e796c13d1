//! Reading and writing puzzles.

use super::Table;
use crate::args::{Args, Bytes};
use crate::reply::{Reply, reply};

pub const CALLS: Table = &[("parse", parse)];

fn parse(args: &Args) -> Reply {
    let Bytes(text) = args.get("text")?;
    reply(&sudoku_core::parse(text)?)
}
