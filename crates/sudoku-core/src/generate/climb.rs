//! Where sampling is too slow: change a clue or two, and keep what comes closer.

use super::Stopped;
use super::attempt::{Attempt, End, Grid};

impl Attempt<'_> {
    pub fn fit_pattern(&mut self, grid: Grid) -> Result<Option<Grid>, Stopped> {
        Ok((self.search.count(&grid.clues, 2) == Ok(1)).then_some(grid))
    }

    pub fn thin(&mut self, grid: Grid) -> Result<Option<Grid>, Stopped> {
        Ok((grid.shown().len() <= self.plan.max_clues).then_some(grid))
    }

    pub fn climb(&mut self, grid: Grid) -> Result<(), End> {
        self.judge_or_soften(&grid).map(drop)
    }
}
