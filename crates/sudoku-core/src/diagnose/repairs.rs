//! Small changes to a bad puzzle's clues that leave exactly one solution.

use serde::Serialize;

use super::Case;
use crate::bits::{Cell, Sign, SignSet};
use crate::board::Board;
use crate::narrate::Term;
use crate::proof::{Candidate, Line, Role};
use crate::puzzle::Puzzle;
use crate::search::Search;

/// Each try is given up after so many dead ends, which only large, open grids come near.
const DEAD_ENDS: u32 = 2000;

/// A puzzle with exactly one solution, and how it differs from the bad one.
#[derive(Clone, Debug, Serialize)]
pub struct Repair {
    pub change: Line,
    pub puzzle: Puzzle,
}

impl Case {
    fn search(&self) -> Search {
        Search::new(self.board.geometry()).bounded(DEAD_ENDS)
    }

    fn repair(&self, puzzle: Puzzle, template: &str, terms: &[Term]) -> Repair {
        let mut story = self.story();
        story.say(template, terms);
        Repair { change: story.finish().remove(0), puzzle }
    }

    /// Each single clue that makes the puzzle unique; failing that, one set of clues that does.
    /// `complete` says whether `solutions` are all that there are.
    pub(super) fn additions(&self, solutions: &[Vec<Sign>], complete: bool) -> Vec<Repair> {
        let mut search = self.search();
        let mut repairs = Vec::new();
        for cell in self.board.empty_cells() {
            for sign in self.board.candidates(cell) {
                let clue = Candidate { cell, sign };
                let uses = solutions.iter().filter(|solution| solution[cell] == sign).count();
                let settles = match complete {
                    true => uses == 1,
                    false => uses < 2 && search.count(&self.with_clues(&[clue]), 2) == Ok(1),
                };
                if settles {
                    let puzzle = self.with_givens(self.with_clues(&[clue]).fixed_signs());
                    let terms = [
                        Term::Sign(sign),
                        Term::At(clue, Role::Place),
                        Term::Cell(cell, Role::Place),
                    ];
                    repairs.push(self.repair(puzzle, "Add {0 a} in {1}{2+}.", &terms));
                }
            }
        }
        if repairs.is_empty() {
            repairs.push(self.several_clues(&solutions[0]));
        }
        repairs
    }

    /// Starts from the whole solution, and takes away each clue that is not needed.
    fn several_clues(&self, solution: &[Sign]) -> Repair {
        let mut search = self.search();
        let empty = self.board.empty_cells();
        let mut clues: Vec<_> =
            empty.iter().map(|cell| Candidate::new(cell, solution[cell])).collect();
        for i in (0..clues.len()).rev() {
            let clue = clues.remove(i);
            if search.solvable_without(&self.with_clues(&clues), clue) != Ok(false) {
                clues.insert(i, clue);
            }
        }
        let mut story = self.story();
        story.say("Add {0} clues: ", &[Term::Count(clues.len())]);
        for (i, &clue) in clues.iter().enumerate() {
            story.add_separator(i, clues.len(), " and ");
            story.add("{0 a} in {1}", &[Term::Sign(clue.sign), Term::At(clue, Role::Place)]);
        }
        story.add(".", &[]);
        let puzzle = self.with_givens(self.with_clues(&clues).fixed_signs());
        Repair { change: story.finish().remove(0), puzzle }
    }

    fn with_clues(&self, clues: &[Candidate]) -> Board {
        let mut board = self.board.clone();
        board.apply(clues, &[]);
        board
    }

    /// Each change or removal of one clue that leaves exactly one solution. Candidates that came
    /// with the puzzle were worked out from the faulty clues, so a repair drops them.
    pub(super) fn corrections(&self) -> Vec<Repair> {
        let mut search = self.search();
        let givens = self.board.fixed_signs();
        let bare = |givens: &[Sign]| Puzzle { candidates: None, ..self.with_givens(givens) };
        if self.puzzle.candidates.is_some() && search.count(givens, 2) == Ok(1) {
            return vec![self.repair(bare(givens), "Drop the candidates that came with it.", &[])];
        }
        let mut repairs = Vec::new();
        for (cell, &clue) in givens.iter().enumerate().filter(|(_, clue)| **clue != 0) {
            let mut changed = givens.to_vec();
            for sign in replacements(&mut search, &mut changed, cell, self.board.signs()) {
                changed[cell] = sign;
                let terms = [Term::Sign(clue), Term::Cell(cell, Role::Clash), Term::Sign(sign)];
                let template = match sign {
                    0 => "Remove the {0} in {1}.",
                    _ => "Change the {0} in {1} to {2 a}.",
                };
                repairs.push(self.repair(bare(&changed), template, &terms));
            }
        }
        repairs
    }
}

/// What may stand in the cell, with 0 for nothing, so that there is exactly one solution.
fn replacements(search: &mut Search, givens: &mut [Sign], cell: Cell, signs: SignSet) -> Vec<Sign> {
    let mut count_with = |sign| {
        givens[cell] = sign;
        search.count(givens, 2)
    };
    if count_with(0) == Ok(0) {
        return Vec::new();
    }
    signs.chain([0]).filter(|&sign| count_with(sign) == Ok(1)).collect()
}
