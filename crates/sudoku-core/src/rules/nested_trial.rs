//! Nested trial: a trial that uses trials inside it.
//!
//! Each attempt costs as much as solving a hard puzzle, so the most promising suppositions go first
//! and only a few successes are compared.

use super::pattern::{Difficulty, Pattern};
use super::trial::{easy_rules, follow};
use super::{Aim, Context, Hunt, Rule};
use crate::board::Board;
use crate::proof::Candidate;

pub const EASIEST: Difficulty = 96;

const SUCCESSES_TO_COMPARE: usize = 8;

fn difficulty(premises: usize) -> Difficulty {
    EASIEST + (premises.saturating_sub(12) / 2).min(23) as Difficulty
}

pub fn find(hunt: &mut Hunt) {
    let rules = easy_rules(hunt.context.rules).with(Rule::Trial);
    let mut suppositions = hunt.wanted.to_vec();
    suppositions.sort_by_cached_key(|&supposed| openness_after(hunt.board, supposed));
    let enough = match hunt.aim {
        _ if hunt.context.is_inner => 1,
        Aim::Each => usize::MAX,
        _ => SUCCESSES_TO_COMPARE,
    };
    attempt(hunt, &suppositions, &Context::inner(rules), enough);
    // A few known puzzles need a third level.
    if hunt.is_stuck() && !hunt.context.is_inner {
        attempt(hunt, &suppositions, &Context::inner(rules.with(Rule::NestedTrial)), 1);
    }
}

fn attempt(hunt: &mut Hunt, suppositions: &[Candidate], inner: &Context, enough: usize) {
    let board = hunt.board;
    let trials = suppositions.iter().filter_map(|&supposed| follow::refute(board, supposed, inner));
    for trial in trials.take(enough) {
        let (difficulty, remove) = (difficulty(trial.premises().len()), vec![trial.supposed]);
        hunt.offer("Nested Contradiction", difficulty, Pattern::Trial(trial), remove);
    }
}

/// Low where placing the candidate leaves many premises with few options, which inner trials need.
fn openness_after(board: &Board, supposed: Candidate) -> u32 {
    let mut after = board.clone();
    after.place(supposed);
    let weight = |options: usize| [0, 0, 4, 7, 8][options.min(4)];
    let mut openness =
        after.empty_cells().iter().map(|cell| weight(after.candidates(cell).len())).sum();
    for sign in after.signs() {
        for tuple in after.open_tuples(sign) {
            openness += weight(after.places_in(tuple, sign).len());
        }
    }
    openness
}
