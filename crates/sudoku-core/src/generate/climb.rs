//! Where sampling is too slow: change a clue or two, and keep what comes closer.

use super::Stopped;
use super::attempt::{Attempt, End, Grid, Miss, shown};
use super::neighbours::Stride;
use crate::bits::Sign;
use crate::rules::{Level, RuleSet};

const FEW: usize = 200;
const FIT: usize = 20;
const LOOSE: usize = 2000;
const SETTLE: usize = 1000;
const BASE: usize = 300;
const TIMES: usize = 10;
const HEAT: usize = 1;
const CLIMB_LIMIT: usize = 300;
const ROUNDS: usize = 200;
const SLACK: usize = 4;
const WARM: usize = 20;
const CLIMB_MOST: usize = 300;
const TRIED: usize = 6;

impl Attempt<'_> {
    /// Changes the signs of the clues, which stay where they are, until one solution is left.
    pub fn fit_pattern(&mut self, mut grid: Grid) -> Result<Option<Grid>, Stopped> {
        let cells = grid.shown();
        let (mut openness, mut lifted) = (self.openness(&grid.clues)?, 2);
        let few = FEW;
        for _ in 0..cells.len() * FIT {
            if openness == 0 {
                return Ok(Some(grid));
            }
            // While there are too many solutions to count, the open candidates stand in for them.
            let mut rest = grid.clone();
            rest.hide(self.some_of(cells, lifted));
            let Ok(Some(solution)) = self.search.fill(&rest.clues, self.dice.seed()) else {
                continue;
            };
            let next = Grid::showing(solution, cells);
            if next.clues == grid.clues {
                lifted += 1;
                continue;
            }
            lifted -= usize::from(lifted > 1);
            let next_openness = self.openness(&next.clues)?;
            if next_openness > openness {
                continue;
            }
            (grid, openness) = (next, next_openness);
            if self.geometry.size() <= 9
                && let Ok(count) = self.search.count(&grid.clues, few)
                && count < few
            {
                return self.settle(grid.clues, count);
            }
        }
        Ok(None)
    }

    /// Brings a puzzle down to the ordered number of clues, an orbit at a time.
    pub fn thin(&mut self, mut grid: Grid) -> Result<Option<Grid>, Stopped> {
        loop {
            let cells = grid.shown();
            let excess = cells.len().saturating_sub(self.plan.max_clues);
            if excess == 0 {
                return Ok(Some(grid));
            }
            self.note(&grid.clues, 200 + excess as u32);
            let (mut fewest, mut loosened) = (LOOSE, None);
            for orbit in self.orbits_in(cells) {
                self.poll()?;
                let mut rest = grid.clone();
                rest.hide(orbit);
                if let Ok(count) = self.search.count(&rest.clues, fewest)
                    && count < fewest
                {
                    (fewest, loosened) = (count, Some(rest.clues));
                }
            }
            let Some(clues) = loosened else { return Ok(None) };
            let Some(settled) = self.settle(clues, fewest)? else { return Ok(None) };
            grid = settled;
            self.shed_by_search(&mut grid)?;
        }
    }

    /// Walks to neighbours with fewer solutions, and now and then with more, until one has just one.
    fn settle(&mut self, mut clues: Vec<Sign>, mut count: usize) -> Result<Option<Grid>, Stopped> {
        let most_clues = shown(&clues).len();
        let mut stride = Stride { lifted: 1, limit: 0 };
        let mut failures = 0;
        for _ in 0..SETTLE {
            if count == 1 {
                return Ok(self.solved(clues));
            }
            self.poll()?;
            stride.limit = (BASE + TIMES * count) * (1 + failures / 8).min(8);
            failures += 1;
            let Some(mut best) = self.neighbours(&clues, most_clues, &mut stride) else { continue };
            // The chance of going uphill falls with the square of the rise.
            let (here, there) = (count.min(1 << 12), best.solutions.min(1 << 12));
            if self.dice.below(there * there) < here * here * HEAT {
                (count, failures) = (best.solutions, 0);
                clues = best.take(self.dice.below(best.len()));
            }
        }
        Ok(None)
    }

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
    fn openness(&mut self, clues: &[Sign]) -> Result<usize, Stopped> {
        let mut board = self.board(clues);
        self.finishes(&mut board, RuleSet::up_to(Level::Medium))?;
        Ok(board.signs().map(|sign| board.places(sign).len()).sum())
    }

    fn solved(&mut self, clues: Vec<Sign>) -> Option<Grid> {
        let solution = self.search.solutions(&clues, 1).ok()?.pop()?;
        Some(Grid { clues, solution })
    }
}
