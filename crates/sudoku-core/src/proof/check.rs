//! The independent checker. It knows no rule and imports none.
//!
//! It supposes the opposite of a conclusion, and tries to pick one live candidate for each premise
//! without a clash. If that cannot be done, the conclusion holds.

use super::{Candidate, Premise};
use crate::board::Board;
use crate::geometry::Geometry;

/// Whether the premises prove every placement and every removal at this position.
pub fn proves(
    board: &Board,
    premises: &[Premise],
    place: &[Candidate],
    remove: &[Candidate],
) -> bool {
    let geometry = board.geometry();
    let choices: Vec<_> = premises.iter().map(|&premise| board.options(premise)).collect();
    let is_forced = |placed: &Candidate| !can_pick(geometry, keep(&choices, &|c| c != *placed));
    let is_false = |&removed: &Candidate| !can_pick_with(geometry, &choices, removed);
    place.iter().all(is_forced) && remove.iter().all(is_false)
}

fn can_pick(geometry: &Geometry, mut choices: Vec<Vec<Candidate>>) -> bool {
    let Some(tightest) = (0..choices.len()).min_by_key(|&i| choices[i].len()) else {
        return true;
    };
    choices.remove(tightest).into_iter().any(|pick| can_pick_with(geometry, &choices, pick))
}

fn can_pick_with(geometry: &Geometry, choices: &[Vec<Candidate>], pick: Candidate) -> bool {
    let clashes = |other: Candidate| match other.sign == pick.sign {
        true => geometry.peers(pick.cell).contains(other.cell),
        false => other.cell == pick.cell,
    };
    can_pick(geometry, keep(choices, &|other| !clashes(other)))
}

fn keep(choices: &[Vec<Candidate>], allowed: &dyn Fn(Candidate) -> bool) -> Vec<Vec<Candidate>> {
    choices
        .iter()
        .map(|options| options.iter().copied().filter(|&c| allowed(c)).collect())
        .collect()
}
