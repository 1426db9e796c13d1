//! Draws the pieces of a jigsaw.
//!
//! Pieces drawn freely often have no solution, and on a large grid nobody can find one. So the
//! boxes of a solved grid trade cells, and a trade stands only if the grid can be mended to suit it.

use super::dice::Dice;
use super::fill::{Fill, Filler};
use super::{Stop, Stopped};
use crate::bits::{Cell, CellSet, Sign, SignSet, TupleId};
use crate::puzzle::sign_char;

/// Rounds of trading, each of one offer for every cell.
const MOST_ROUNDS: usize = 60;
/// Mending refills the two signs that were traded, and further ones up to this many.
const MENDED_SIGNS: usize = 4;

/// Reshapes the filler's boxes and the solution with them. Returns the layout's `regions`, or
/// `None` where the pieces stayed too much like boxes.
pub fn draw(
    filler: &mut Filler,
    solution: &mut Vec<Sign>,
    dice: &mut Dice,
    stop: Stop,
) -> Result<Option<String>, Stopped> {
    let size = solution.len().isqrt();
    let boxes = (0..solution.len()).map(|cell| filler.piece(cell)).collect();
    let mut jigsaw = Jigsaw { size, boxes, filler, solution, dice };
    for _ in 0..MOST_ROUNDS {
        for _ in 0..size {
            Stopped::check(stop)?;
            (0..size).for_each(|_| jigsaw.offer_trade());
        }
        if jigsaw.is_irregular(4) {
            break;
        }
    }
    Ok(jigsaw.is_irregular(12).then(|| jigsaw.regions()))
}

struct Jigsaw<'a> {
    size: usize,
    /// The box that each cell began in.
    boxes: Vec<TupleId>,
    filler: &'a mut Filler,
    solution: &'a mut Vec<Sign>,
    dice: &'a mut Dice,
}

impl Jigsaw<'_> {
    fn offer_trade(&mut self) {
        let given = self.dice.below(self.solution.len());
        let Some(across) = self.neighbours(given).nth(self.dice.below(4)) else { return };
        if self.filler.piece(given) == self.filler.piece(across) {
            return;
        }
        let (ours, theirs) = (self.piece_of(given), self.piece_of(across));
        let kept = ours.without(given);
        let touches = |&cell: &Cell| self.neighbours(cell).any(|next| kept.contains(next));
        let offered: Vec<Cell> = theirs.iter().filter(touches).collect();
        if offered.is_empty() {
            return;
        }
        let taken = self.dice.pick(&offered);
        if self.is_well_shaped(kept.with(taken))
            && self.is_well_shaped(theirs.without(taken).with(given))
        {
            self.filler.exchange(given, taken);
            if !self.mend(given, taken) {
                self.filler.exchange(given, taken);
            }
        }
    }

    fn mend(&mut self, a: Cell, b: Cell) -> bool {
        if self.solution[a] == self.solution[b] {
            return true;
        }
        let mut loose = SignSet::single(self.solution[a]).with(self.solution[b]);
        while loose.len() < MENDED_SIGNS {
            loose = loose.with(self.dice.pick(self.solution));
        }
        let blanked = self.solution.iter().map(|&sign| if loose.contains(sign) { 0 } else { sign });
        let mut grid: Vec<Sign> = blanked.collect();
        let budget = 3 * MENDED_SIGNS * self.size;
        let mended = self.filler.complete(&mut grid, self.dice, budget) == Fill::Done;
        if mended {
            *self.solution = grid;
        }
        mended
    }

    fn piece_of(&self, member: Cell) -> CellSet {
        let piece = self.filler.piece(member);
        (0..self.solution.len()).filter(|&cell| self.filler.piece(cell) == piece).collect()
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (size, row, column) = (self.size, cell / self.size, cell % self.size);
        let up = (row > 0).then(|| cell - size);
        let left = (column > 0).then(|| cell - 1);
        let right = (column + 1 < size).then_some(cell + 1);
        [up, left, right, (row + 1 < size).then_some(cell + size)].into_iter().flatten()
    }

    /// Connected, plump rather than stringy, and never a whole row or column long.
    fn is_well_shaped(&self, piece: CellSet) -> bool {
        let mut reached: Vec<Cell> = piece.iter().take(1).collect();
        let (mut sides_shared, mut visited) = (0, 0);
        let (mut rows, mut columns) = (CellSet::EMPTY, CellSet::EMPTY);
        while let Some(&cell) = reached.get(visited) {
            visited += 1;
            rows.insert(cell / self.size);
            columns.insert(cell % self.size);
            for next in self.neighbours(cell).filter(|&next| piece.contains(next)) {
                sides_shared += 1;
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        // A connected piece has size - 1 inner edges, and one more for each 2x2 block.
        let blocks = (self.size / 3).saturating_sub(2) + self.size / 12 + usize::from(self.size == 8);
        let longest = self.size.isqrt() + if self.size == 4 { 1 } else { 2 } + self.size / 12;
        visited == self.size
            && sides_shared / 2 >= self.size - 1 + blocks
            && rows.len().max(columns.len()) <= longest
    }

    /// Whether one cell in `share` has left its box, and at most a few boxes are whole.
    fn is_irregular(&self, share: usize) -> bool {
        let has_moved = |&cell: &Cell| self.filler.piece(cell) != self.boxes[cell];
        let moved: CellSet = (0..self.boxes.len()).filter(has_moved).collect();
        let broken: CellSet = moved.iter().map(|cell| self.boxes[cell]).collect();
        moved.len() * share >= self.boxes.len() && (self.size - broken.len()) * 24 <= self.size * share
    }

    /// Names the pieces in reading order.
    fn regions(&self) -> String {
        let mut seen = Vec::new();
        let name = |cell| {
            let piece = self.filler.piece(cell);
            if !seen.contains(&piece) {
                seen.push(piece);
            }
            sign_char(seen.iter().take_while(|&&known| known != piece).count() as Sign + 1)
        };
        (0..self.boxes.len()).map(name).collect()
    }
}
