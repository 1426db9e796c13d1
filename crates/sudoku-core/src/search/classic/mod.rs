//! The search tuned for the classic 9x9: depth first, on a [`Grid`] that is cheap to copy.

mod fields;
mod grid;
mod guess;
mod lanes;

use grid::{Grid, State};

use super::tally::{Halt, Tally};
use crate::bits::SignSet;

/// Dead ends in a row. The hardest proper puzzles known meet about a thousand.
const PATIENCE: u32 = 5000;

type Fallback<'a> = &'a mut dyn FnMut(&[SignSet], &mut Tally) -> Result<(), Halt>;

/// Tallies the solutions. A sparse grid can hide a contradiction that plain backtracking meets
/// millions of times, so after too many dead ends the open branches go to `fallback`.
pub fn search(options: &[SignSet; 81], tally: &mut Tally, fallback: Fallback) -> Result<(), Halt> {
    let mut open = Vec::with_capacity(16);
    let mut grid = Grid::new(options);
    let mut patience = PATIENCE;
    loop {
        match grid.propagate() {
            State::Open => {
                open.push(grid.guess(tally));
                continue;
            }
            State::Solved => {
                tally.solution(81, |signs| grid.write_signs(signs))?;
                patience = PATIENCE;
            }
            State::Broken => {
                tally.dead_end()?;
                patience -= 1;
                if patience == 0 {
                    return open.iter().rev().try_for_each(|grid| fallback(&grid.options(), tally));
                }
            }
        }
        let Some(next) = open.pop() else { return Ok(()) };
        grid = next;
    }
}
