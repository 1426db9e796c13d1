//! Rates a puzzle without building a sentence.
//!
//! Each round applies all that a rule finds, never a chosen step, so the result does not depend on
//! how the grid is turned or its signs are named.

use serde::Serialize;

use crate::board::Board;
use crate::error::{Error, ErrorCode};
use crate::puzzle::Puzzle;
use crate::rules::pattern::{Deduction, Difficulty};
use crate::rules::{Aim, Context, Hunt, Level, Rule, RuleSet};
use crate::search;

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The least set of rules that solves it.
    pub level: Level,
    /// The difficulty of the hardest step that it cannot do without, from 1 to 12.
    pub score: f64,
    /// The score, rounded up.
    pub stars: u8,
    /// The rules that it needs, easiest first.
    pub rules: Vec<Rule>,
}

/// Rates the givens alone. `None` stands for the default rules.
///
/// Fails unless there is exactly one solution and the rules reach it.
pub fn rate(puzzle: &Puzzle, rules: Option<RuleSet>) -> Result<Rating, Error> {
    let board = puzzle.givens_board()?;
    let (code, message) = match search::count_solutions(&board, 2) {
        0 => (ErrorCode::NoSolution, "The puzzle has no solution, so it cannot be rated."),
        1 => match rating(&board, rules.unwrap_or_default()) {
            Some(rating) => return Ok(rating),
            None => (ErrorCode::Stuck, "The chosen rules do not solve this puzzle."),
        },
        _ => (ErrorCode::ManySolutions, "The puzzle has several solutions, so it cannot be rated."),
    };
    Err(Error::new(code, message))
}

/// The rating of a board that has exactly one solution, or `None` if the rules do not solve it.
pub fn rating(board: &Board, rules: RuleSet) -> Option<Rating> {
    let patterns = rules.iter().filter(|rule| rule.level() < Level::Extreme).collect();
    let mut by_patterns = Rater::new(board, patterns);
    let mut needed = by_patterns.advance();
    let mut gently = Rater::new(board, rules);
    let (hardest, used) = gently.hardest_step()?;
    if !by_patterns.board.is_full() {
        needed = needed.iter().chain(used.iter()).collect();
    }
    Some(Rating {
        level: needed.level(),
        score: f64::from(hardest) / 10.0,
        stars: hardest.div_ceil(10),
        rules: needed.iter().collect(),
    })
}

/// Applies the rules, easiest first, until the board is full or they are stuck, and returns those
/// that were needed. The board must have exactly one solution.
pub fn advance(board: &mut Board, rules: RuleSet) -> RuleSet {
    let mut rater = Rater::new(board, rules);
    let needed = rater.advance();
    *board = rater.board;
    needed
}

struct Rater<'a> {
    start: &'a Board,
    board: Board,
    context: Context,
}

impl<'a> Rater<'a> {
    fn new(start: &'a Board, rules: RuleSet) -> Self {
        Self {
            start,
            board: start.clone(),
            context: Context::new(rules.without(Rule::UniqueInTuple)),
        }
    }

    fn advance(&mut self) -> RuleSet {
        let mut needed = RuleSet::EMPTY;
        while let Some((rule, _)) = self.round(Difficulty::MAX) {
            needed = needed.with(rule);
        }
        needed
    }

    /// The least difficulty at which the board can be solved, and the rules used on the way.
    fn hardest_step(&mut self) -> Option<(Difficulty, RuleSet)> {
        let (mut hardest, mut used) = (Rule::Places.least_difficulty(), RuleSet::EMPTY);
        while let Some((rule, difficulty)) = self.round(hardest) {
            (hardest, used) = (hardest.max(difficulty), used.with(rule));
        }
        self.board.is_full().then_some((hardest, used))
    }

    /// Applies what the first rule finds within `floor`, or else the easiest finds of any rule.
    fn round(&mut self, floor: Difficulty) -> Option<(Rule, Difficulty)> {
        if self.board.is_full() {
            return None;
        }
        let mut found = self.find(floor);
        let difficulty = found.iter().map(|deduction| deduction.difficulty).min()?;
        found.retain(|deduction| deduction.difficulty <= difficulty.max(floor));
        let rule = found.first()?.rule;
        for deduction in found.iter().filter(|deduction| deduction.rule == rule) {
            if deduction.place.is_none_or(|placed| self.board.has(placed)) {
                deduction.apply_to(&mut self.board);
            }
        }
        Some((rule, difficulty))
    }

    fn find(&mut self, floor: Difficulty) -> Vec<Deduction> {
        let mut found = Vec::new();
        let mut hunt = Hunt::new(&self.board, &self.context, Aim::Within(floor));
        for rule in self.context.rules.iter() {
            // Knowing the solution spares the harder searches much work, and most puzzles never get there.
            if rule.level() > Level::Medium
                && self.context.unique_at.is_none()
                && hunt.allows(rule.least_difficulty())
            {
                let solutions = search::solutions(&self.board, 1);
                if solutions.is_empty() {
                    break;
                }
                self.context.learn(self.start, &solutions);
                return self.find(floor);
            }
            found.append(&mut hunt.run(rule));
            if !hunt.allows(floor.saturating_add(1))
                || floor == Difficulty::MAX && !found.is_empty()
            {
                break;
            }
        }
        found
    }
}
