//! How each rule is introduced to a player.

use sudoku_core::Rule;
use sudoku_core::internal::about;

use super::Table;
use crate::args::Args;
use crate::reply::{Reply, reply};

pub const CALLS: Table = &[("rules", rules)];

fn rules(_: &Args) -> Reply {
    reply(&Rule::ALL.iter().copied().map(about).collect::<Vec<_>>())
}
