//! Where sampling is too slow: change a clue or two, and keep what comes closer to the ordered
//! difficulty.

use super::Stopped;
use super::attempt::{Attempt, End, Grid, Miss};
use super::neighbours::Stride;
use crate::bits::Sign;
use crate::rules::{Level, RuleSet};

const CLIMB_LIMIT: usize = 300;
const ROUNDS: usize = 200;
const SLACK: usize = 4;
const WARM: usize = 20;
const CLIMB_MOST: usize = 300;
const TRIED: usize = 6;

impl Attempt<'_> {
    /// Walks among puzzles with one solution, toward the ordered difficulty.
    pub fn climb(&mut self, mut grid: Grid) -> Result<(), End> {
        let is_steep = self.plan.is_steep();
        let mut miss = if is_steep { Miss::TooEasy } else { self.judge_or_soften(&grid)? };
        let mut stride = Stride { lifted: 1, limit: CLIMB_LIMIT };
        let (mut height, mut record) = (self.openness(&grid.clues)?, 0);
        for round in 0..ROUNDS {
            self.poll()?;
            let Some((clues, openness)) = self.step(&grid, miss, &mut stride)? else { continue };
            if is_steep && miss == Miss::TooEasy && openness + SLACK < height {
                continue;
            }
            let Some(next) = self.solved(clues) else { continue };
            (grid, height) = (next, openness);
            if self.plan.pattern.is_none() && miss == Miss::TooEasy {
                self.shed_by_search(&mut grid)?;
                height = self.openness(&grid.clues)?;
            }
            if !is_steep || miss == Miss::TooHard || round >= WARM && height > record {
                record = height;
                miss = self.judge_or_soften(&grid)?;
            }
        }
        Ok(())
    }

    /// Of a few neighbours with one solution, the one that seems to go furthest the right way.
    fn step(
        &mut self,
        grid: &Grid,
        miss: Miss,
        stride: &mut Stride,
    ) -> Result<Option<(Vec<Sign>, usize)>, Stopped> {
        let most_clues = grid.shown().len();
        let found = self.neighbours(&grid.clues, most_clues, stride);
        let Some(mut unique) = found.filter(|best| best.solutions == 1) else {
            stride.limit += stride.limit / 8 * usize::from(stride.limit < CLIMB_MOST);
            return Ok(None);
        };
        let mut best: Option<(Vec<Sign>, usize)> = None;
        for _ in 0..unique.len().min(TRIED) {
            let clues = unique.take(self.dice.below(unique.len()));
            let openness = self.openness(&clues)?;
            if best.as_ref().is_none_or(|best| (openness > best.1) == (miss == Miss::TooEasy)) {
                best = Some((clues, openness));
            }
        }
        Ok(best)
    }

    /// The candidates that the basic rules leave open: a cheap guess at how hard a puzzle is.
    pub fn openness(&mut self, clues: &[Sign]) -> Result<usize, Stopped> {
        let mut board = self.board(clues);
        self.finishes(&mut board, RuleSet::up_to(Level::Medium))?;
        Ok(board.signs().map(|sign| board.places(sign).len()).sum())
    }

    pub fn solved(&mut self, clues: Vec<Sign>) -> Option<Grid> {
        let solution = self.search.solutions(&clues, 1).ok()?.pop()?;
        Some(Grid { clues, solution })
    }
}
