//! Counts and lists the solutions of a position.

use crate::bits::Sign;
use crate::board::{Board, Fault};
use crate::proof::{Candidate, Premise};

/// Up to `limit` solutions, each a sign for every cell.
pub fn solutions(board: &Board, limit: usize) -> Vec<Vec<Sign>> {
    let mut found = Vec::new();
    if !matches!(board.fault(), Some(Fault::Clash { .. })) {
        branch(board, limit, &mut found);
    }
    found
}

/// The number of solutions, counted up to `limit`.
pub fn count_solutions(board: &Board, limit: usize) -> usize {
    solutions(board, limit).len()
}

fn branch(board: &Board, limit: usize, found: &mut Vec<Vec<Sign>>) {
    if found.len() >= limit {
        return;
    }
    let Some(premise) = tightest(board) else {
        return found.push(board.fixed_signs().to_vec());
    };
    for Candidate { cell, sign } in board.options(premise) {
        let mut next = board.clone();
        next.place(Candidate { cell, sign });
        branch(&next, limit, found);
    }
}

fn tightest(board: &Board) -> Option<Premise> {
    let cell = board.empty_cells().iter().min_by_key(|&cell| board.candidates(cell).len())?;
    if board.candidates(cell).len() > 1 {
        for (tuple, info) in board.geometry().tuples().iter().enumerate() {
            let open = |&sign: &Sign| !info.cells.intersects(board.holders(sign));
            let is_tight = |&sign: &Sign| board.places_in(tuple, sign).len() < 2;
            if let Some(sign) = board.signs().filter(open).find(is_tight) {
                return Some(Premise::Tuple { tuple, sign });
            }
        }
    }
    Some(Premise::Cell { cell })
}
