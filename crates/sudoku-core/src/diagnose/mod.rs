//! Explains a bad puzzle: how its solutions differ, or why it has none; and how to mend it.

mod repairs;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::bits::{CellSet, Sign, SignSet};
use crate::board::Board;
use crate::error::Error;
use crate::narrate::{Story, Term, narrate};
use crate::proof::{Candidate, Line, Role};
use crate::puzzle::{Puzzle, write_signs};
use crate::rules::RuleSet;
use crate::search::Search;
use crate::solve::Solver;
pub use repairs::Repair;

/// Solutions are counted up to here.
const MOST_SOLUTIONS: usize = 1000;
/// Past this many, the cells where solutions differ are counted and shown but not named.
const MOST_NAMED_CELLS: usize = 20;

/// What is wrong with a puzzle. A good one has one solution, and nothing else to say.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagnosis {
    /// The number of solutions, up to a limit.
    pub count: usize,
    pub summary: Vec<Line>,
    /// Where the solutions differ, and two of them; or the steps to a contradiction, and that.
    pub exhibits: Vec<Exhibit>,
    /// Repairs for a clue that was left out.
    pub additions: Vec<Repair>,
    /// Repairs for a clue that was mistyped.
    pub corrections: Vec<Repair>,
}

/// A position to show, and what to say of it.
#[derive(Clone, Debug, Serialize)]
pub struct Exhibit {
    pub title: String,
    pub position: Puzzle,
    pub reason: Vec<Line>,
}

/// Judges the puzzle as it was set: its givens and binding candidates, without any entries.
pub fn diagnose(puzzle: &Puzzle) -> Result<Diagnosis, Error> {
    let puzzle = Puzzle { entries: None, marks: None, ..puzzle.clone() };
    let case = Case { board: puzzle.board()?, sign_names: puzzle.sign_names()?, puzzle };
    let solutions = Search::new(case.board.geometry()).solutions(&case.board, MOST_SOLUTIONS);
    Ok(match &solutions.unwrap_or_default()[..] {
        [] => case.without_solution(),
        [_] => Diagnosis { count: 1, ..Diagnosis::default() },
        solutions => case.with_several(solutions),
    })
}

struct Case {
    puzzle: Puzzle,
    board: Board,
    sign_names: Vec<String>,
}

impl Case {
    fn story(&self) -> Story<'_> {
        Story::new(&self.board, &self.sign_names)
    }

    fn with_several(&self, solutions: &[Vec<Sign>]) -> Diagnosis {
        let (first, is_complete) = (&solutions[0], solutions.len() < MOST_SOLUTIONS);
        let differences = |other: &Vec<Sign>| -> CellSet {
            self.board.empty_cells().iter().filter(|&cell| first[cell] != other[cell]).collect()
        };
        let second = solutions.iter().max_by_key(|other| differences(other).len()).unwrap_or(first);
        let mut exhibits = Vec::from_iter(is_complete.then(|| self.common_ground(solutions)));
        exhibits.push(self.solution("One solution", first, differences(second)));
        exhibits.push(self.solution("Another solution", second, differences(second)));

        let mut story = self.story();
        story.say(
            "This puzzle has {1}{0} solutions, so reasoning alone cannot finish it.",
            &[
                Term::Count(solutions.len()),
                Term::Words(if is_complete { "" } else { "at least " }),
            ],
        );
        Diagnosis {
            count: solutions.len(),
            summary: story.finish(),
            exhibits,
            additions: self.additions(solutions, is_complete),
            corrections: self.corrections(),
        }
    }

    /// The signs on which all the solutions agree, and elsewhere the candidates that any uses.
    fn common_ground(&self, solutions: &[Vec<Sign>]) -> Exhibit {
        let mut board = self.board.clone();
        for cell in self.board.empty_cells() {
            let used: SignSet = solutions.iter().map(|solution| solution[cell]).collect();
            match used.only() {
                Some(sign) => board.place(Candidate { cell, sign }),
                None => {
                    (board.signs() - used).for_each(|sign| board.remove(Candidate { cell, sign }))
                }
            }
        }
        let mut story = self.story();
        let template = match board.empty_cells().len() <= MOST_NAMED_CELLS {
            true => "The solutions differ only in {0}.",
            false => "The solutions differ in {0 count} {0=shaded cells}.",
        };
        story.say(template, &[Term::Cells(board.empty_cells(), Role::Extra)]);
        story.say("They agree on every other cell. The small {digit}s are the choices.", &[]);
        let title = "Where the solutions differ".into();
        Exhibit { title, position: self.puzzle.at(&board), reason: story.finish() }
    }

    fn solution(&self, title: &str, signs: &[Sign], differing: CellSet) -> Exhibit {
        let cell = differing.first().unwrap_or_default();
        let mut story = self.story();
        story.say(
            "Here {0} is {1}. The two solutions shown differ in {2 count} {2=cells}.",
            &[
                Term::Cell(cell, Role::Extra),
                Term::Sign(signs[cell]),
                Term::Cells(differing, Role::Extra),
            ],
        );
        let board = Board::with_signs(self.board.geometry().clone(), signs);
        Exhibit { title: title.into(), position: self.puzzle.at(&board), reason: story.finish() }
    }

    fn without_solution(&self) -> Diagnosis {
        let exhibits = self.contradiction();
        let corrections = self.corrections();
        let mut story = self.story();
        story.say(
            match exhibits.len() {
                0 => "This puzzle has no solution: a search tried every possibility.",
                1 => "This puzzle has no solution, as its clues show at once.",
                _ => "This puzzle has no solution: its clues lead to a contradiction in {0} {0:step|steps}.",
            },
            &[Term::Count(exhibits.len().saturating_sub(1))],
        );
        if corrections.is_empty() {
            story
                .say("No change to a single clue was found that leaves exactly one solution.", &[]);
        }
        Diagnosis { summary: story.finish(), exhibits, corrections, ..Diagnosis::default() }
    }

    fn contradiction(&self) -> Vec<Exhibit> {
        let mut board = self.board.clone();
        let solver = Solver::new(&board, &board, RuleSet::default());
        let Some((deductions, fault)) = solver.contradiction(&board) else { return Vec::new() };
        let mut exhibits = Vec::new();
        for deduction in deductions {
            let step = narrate(&board, &deduction, &self.sign_names);
            exhibits.push(Exhibit {
                title: step.name,
                position: self.puzzle.at(&board),
                reason: step.reason,
            });
            deduction.apply_to(&mut board);
        }
        let mut story = Story::new(&board, &self.sign_names);
        story.fault(fault);
        let position = self.puzzle.at(&board);
        exhibits.push(Exhibit {
            title: "The contradiction".into(),
            position,
            reason: story.finish(),
        });
        exhibits
    }

    fn with_givens(&self, givens: &[Sign]) -> Puzzle {
        Puzzle { givens: write_signs(givens), ..self.puzzle.clone() }
    }
}
