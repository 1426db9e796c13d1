//! All the plain trials of a position at once, for a caller that needs no steps.

use super::waves::{Suppositions, Waves};
use super::web::Web;
use crate::bits::Sign;
use crate::board::Board;

/// Removes every candidate that forced placements refute, and says whether there was any.
pub fn sweep(board: &mut Board, solution: &[Sign]) -> bool {
    let web = Web::new(board);
    let is_false = |&number: &u32| {
        let candidate = web.candidates[number as usize];
        solution[candidate.cell] != candidate.sign
    };
    let numbers: Vec<u32> = (0..web.candidates.len() as u32).filter(is_false).collect();
    let mut has_removed = false;
    for batch in numbers.chunks(Suppositions::CAPACITY) {
        for index in Waves::new(&web, batch).flatten() {
            board.remove(web.candidates[batch[index] as usize]);
            has_removed = true;
        }
    }
    has_removed
}
