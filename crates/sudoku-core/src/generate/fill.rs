//! Completes a grid at random. Unlike the search, it works on tuples that may still change.

use super::dice::Dice;
use crate::bits::{Cell, Sign, SignSet, TupleId, TupleSet};
use crate::geometry::Geometry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Done,
    /// Every way was tried.
    NoWay,
    GaveUp,
}

pub struct Filler {
    signs: SignSet,
    tuple_count: usize,
    /// The tuples of each cell: its row, its column, its box or piece, then any others.
    homes: Vec<Vec<TupleId>>,
}

const PIECE: usize = 2;

/// The signs that each tuple holds.
type Taken = [SignSet; TupleSet::CAPACITY];

impl Filler {
    pub fn new(geometry: &Geometry) -> Self {
        let homes = (0..geometry.cell_count()).map(|cell| geometry.tuples_of(cell).iter().collect());
        Self { signs: geometry.signs(), tuple_count: geometry.tuples().len(), homes: homes.collect() }
    }

    /// The box or piece that a cell is in.
    pub fn piece(&self, cell: Cell) -> TupleId {
        self.homes[cell][PIECE]
    }

    /// Puts each of two cells into the other's piece.
    pub fn exchange(&mut self, a: Cell, b: Cell) {
        (self.homes[a][PIECE], self.homes[b][PIECE]) = (self.piece(b), self.piece(a));
    }

    /// Fills an empty grid. The first row can be anything, since the signs may be renamed.
    pub fn fresh(&self, dice: &mut Dice, budget: usize) -> (Fill, Vec<Sign>) {
        let mut grid: Vec<Sign> = self.signs.collect();
        dice.shuffle(&mut grid);
        grid.resize(self.homes.len(), 0);
        (self.complete(&mut grid, dice, budget), grid)
    }

    /// Fills the blanks of a grid whose signs do not clash, in at most `budget` placements.
    /// Unless it is done, the grid is left as it was.
    pub fn complete(&self, grid: &mut [Sign], dice: &mut Dice, budget: usize) -> Fill {
        let (mut taken, mut blanks) = ([SignSet::EMPTY; TupleSet::CAPACITY], Vec::new());
        for (cell, &sign) in grid.iter().enumerate() {
            match sign {
                0 => blanks.push(cell),
                _ => self.toggle(&mut taken, cell, sign),
            }
        }
        dice.shuffle(&mut blanks);
        Run { filler: self, grid, taken, dice, budget }.branch(&mut blanks)
    }

    fn toggle(&self, taken: &mut Taken, cell: Cell, sign: Sign) {
        self.homes[cell].iter().for_each(|&tuple| taken[tuple].0 ^= SignSet::single(sign).0);
    }
}

struct Run<'a> {
    filler: &'a Filler,
    grid: &'a mut [Sign],
    taken: Taken,
    dice: &'a mut Dice,
    budget: usize,
}

impl Run<'_> {
    fn branch(&mut self, blanks: &mut [Cell]) -> Fill {
        if blanks.is_empty() {
            return Fill::Done;
        }
        let (index, mut options) = self.tightest(blanks);
        blanks.swap(0, index);
        let cell = blanks[0];
        while let Some(sign) = options.clone().nth(self.dice.below(options.len())) {
            if self.budget == 0 {
                return Fill::GaveUp;
            }
            self.budget -= 1;
            options = options.without(sign);
            self.filler.toggle(&mut self.taken, cell, sign);
            match self.branch(&mut blanks[1..]) {
                Fill::NoWay => self.filler.toggle(&mut self.taken, cell, sign),
                Fill::GaveUp => return Fill::GaveUp,
                Fill::Done => {
                    self.grid[cell] = sign;
                    return Fill::Done;
                }
            }
        }
        Fill::NoWay
    }

    fn candidates(&self, cell: Cell) -> SignSet {
        self.filler.homes[cell].iter().fold(self.filler.signs, |open, &tuple| open - self.taken[tuple])
    }

    /// The blank with the fewest options, where a sign's last place in a tuple is one option.
    fn tightest(&self, blanks: &[Cell]) -> (usize, SignSet) {
        let mut best = (0, self.filler.signs);
        let (mut once, mut twice) = (self.taken, self.taken);
        for (index, &cell) in blanks.iter().enumerate() {
            let options = self.candidates(cell);
            if options.len() < 2 {
                return (index, options);
            }
            if options.len() < best.1.len() {
                best = (index, options);
            }
            for &tuple in &self.filler.homes[cell] {
                twice[tuple] |= once[tuple] & options;
                once[tuple] |= options;
            }
        }
        let is_tight = |&tuple: &TupleId| twice[tuple] != self.filler.signs;
        let Some(tuple) = (0..self.filler.tuple_count).find(is_tight) else {
            return best;
        };
        let homeless = self.filler.signs - once[tuple];
        let rare = if homeless.is_empty() { self.filler.signs - twice[tuple] } else { homeless };
        let sign: SignSet = rare.take(1).collect();
        let is_place = |&cell: &Cell| {
            self.filler.homes[cell].contains(&tuple) && self.candidates(cell).intersects(sign)
        };
        blanks.iter().position(is_place).map_or((0, SignSet::EMPTY), |index| (index, sign))
    }
}
