//! Explains a bad puzzle: how its solutions differ, or why it has none; and how to mend it.

mod repairs;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::bits::{Cell, CellSet, Sign};
use crate::board::Board;
use crate::error::Error;
use crate::narrate::{Story, Term, narrate};
use crate::proof::{Line, Role};
use crate::puzzle::{Puzzle, write_signs};
use crate::rules::RuleSet;
use crate::search::Search;
use crate::solve::Solver;
pub use repairs::Repair;

/// Solutions are counted up to here.
const MOST_SOLUTIONS: usize = 1000;
/// Past this many, the cells where solutions differ are counted and shown but not named.
const MOST_NAMED_CELLS: usize = 12;

/// What is wrong with a puzzle. A good one has one solution, and nothing else to say.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagnosis {
    /// The number of solutions, up to a limit.
    pub count: usize,
    pub summary: Vec<Line>,
    /// The cells in which the counted solutions do not all agree.
    pub unsettled: Vec<Cell>,
    /// Two solutions; or the steps to a contradiction, and then the contradiction.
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
        let first = &solutions[0];
        let differences = |other: &Vec<Sign>| -> CellSet {
            self.board.empty_cells().iter().filter(|&cell| first[cell] != other[cell]).collect()
        };
        let unsettled = solutions.iter().map(differences).fold(CellSet::EMPTY, |a, b| a | b);
        let second = solutions.iter().max_by_key(|other| differences(other).len()).unwrap_or(first);
        let differing = differences(second);

        let mut story = self.story();
        let terms = [Term::Count(solutions.len()), Term::Cells(unsettled, Role::Extra)];
        if solutions.len() == MOST_SOLUTIONS {
            story.say(
                "This puzzle has at least {0} solutions, so logic alone cannot finish it.",
                &terms,
            );
        } else {
            story.say("This puzzle has {0} solutions, so logic alone cannot finish it.", &terms);
            story.say(
                match unsettled.len() <= MOST_NAMED_CELLS {
                    true => "They differ only in {1}.",
                    false => "They differ in {1 count} {1=cells}, and agree on the rest.",
                },
                &terms,
            );
        }
        Diagnosis {
            count: solutions.len(),
            summary: story.finish(),
            unsettled: unsettled.iter().collect(),
            exhibits: vec![
                self.solution("One solution", first, differing),
                self.solution("Another solution", second, differing),
            ],
            additions: self.additions(solutions, solutions.len() < MOST_SOLUTIONS),
            corrections: self.corrections(),
        }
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
