//! What is wrong with a bad puzzle.

use sudoku_core::{Puzzle, internal};

use super::Table;
use crate::args::Args;
use crate::reply::{Reply, reply};

pub const CALLS: Table = &[("diagnose", diagnose)];

fn diagnose(args: &Args) -> Reply {
    let puzzle: Puzzle = args.get("puzzle")?;
    reply(&internal::diagnose(&puzzle)?)
}
