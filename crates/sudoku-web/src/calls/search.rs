//! Counting and listing solutions.

use js_sys::{Array, Uint32Array};
use sudoku_core::Error;

use super::Table;
use crate::args::Args;
use crate::reply::{Reply, reply};

pub const CALLS: Table = &[("solve", solve), ("count", count), ("tuples", tuples)];

fn limit(args: &Args) -> Result<usize, Error> {
    Ok(args.get::<Option<usize>>("limit")?.unwrap_or(2))
}

fn solve(args: &Args) -> Reply {
    reply(&sudoku_core::solve(&args.get("puzzle")?, limit(args)?)?)
}

/// The counts cross in one piece: a call into JavaScript for each would rival the search itself.
fn count(args: &Args) -> Reply {
    let counts = sudoku_core::count(&args.get::<String>("lines")?, limit(args)?)?;
    let counts: Vec<u32> = counts.into_iter().map(|count| count as u32).collect();
    Ok(Array::from(&Uint32Array::from(counts.as_slice())).into())
}

fn tuples(args: &Args) -> Reply {
    reply(&sudoku_core::tuples(&args.get("puzzle")?)?)
}
