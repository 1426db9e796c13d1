//! A position in which to practise one rule.

use serde::Serialize;

use crate::error::{Error, ErrorCode};
use crate::proof::Step;
use crate::puzzle::Puzzle;
use crate::rate;
use crate::rules::{Rule, RuleSet};
use crate::search::solutions;

#[derive(Serialize)]
pub struct Exercise {
    /// The puzzle at the point where the easier rules have run out.
    pub position: Puzzle,
    /// All that the rule gives there, easiest first.
    pub steps: Vec<Step>,
    /// A sign for each cell, to tell an answer that is false from one that the rule does not give.
    pub solution: Vec<u8>,
}

/// Solves a puzzle that was made to need the rule up to where it does.
pub fn exercise(puzzle: &Puzzle, rule: Rule) -> Result<Exercise, Error> {
    let easier = RuleSet::easier_than(rule);
    let mut board = puzzle.givens_board()?;
    rate::advance(&mut board, easier);
    let position = puzzle.at(&board);
    // The easier rules find nothing here, but a trial follows them once it has made its guess.
    let steps = crate::steps(&position, Some(easier.with(rule)))?;
    match solutions(&board, 1).pop() {
        Some(solution) if !steps.is_empty() => Ok(Exercise { position, steps, solution }),
        _ => Err(Error::new(
            ErrorCode::Stuck,
            format!("This puzzle has no use for {}.", rule.title()),
        )),
    }
}
