//! Solving by the rules, and rating.

use super::Table;
use crate::args::Args;
use crate::reply::{Reply, reply};

pub const CALLS: Table = &[("steps", steps), ("explain", explain), ("why", why), ("rate", rate)];

fn steps(args: &Args) -> Reply {
    reply(&sudoku_core::steps(&args.get("puzzle")?, args.get("rules")?)?)
}

fn explain(args: &Args) -> Reply {
    reply(&sudoku_core::explain(&args.get("puzzle")?, args.get("rules")?)?)
}

fn why(args: &Args) -> Reply {
    reply(&sudoku_core::why(&args.get("puzzle")?, args.get("about")?, args.get("rules")?)?)
}

fn rate(args: &Args) -> Reply {
    reply(&sudoku_core::rate(&args.get("puzzle")?, args.get("rules")?)?)
}
