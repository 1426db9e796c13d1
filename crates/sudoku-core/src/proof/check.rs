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
    let options: Vec<_> = premises.iter().map(|&premise| board.options(premise)).collect();
    let choices: Vec<_> =
        options.iter().map(|options| Choice { options, live: u16::MAX }).collect();
    let geometry = board.geometry();
    let is_forced = |&placed: &Candidate| !can_pick(geometry, keep(&choices, |c| c != placed));
    let is_false = |&removed: &Candidate| !can_pick_with(geometry, &choices, removed);
    place.iter().all(is_forced) && remove.iter().all(is_false)
}

/// A premise's options, with a bit for each that may still be picked.
struct Choice<'a> {
    options: &'a [Candidate],
    live: u16,
}

impl Choice<'_> {
    fn live_options(&self) -> impl Iterator<Item = (usize, Candidate)> {
        self.options.iter().copied().enumerate().filter(|(index, _)| self.live >> index & 1 != 0)
    }
}

fn can_pick(geometry: &Geometry, mut choices: Vec<Choice>) -> bool {
    let Some(tightest) = (0..choices.len()).min_by_key(|&i| choices[i].live.count_ones()) else {
        return true;
    };
    let choice = choices.remove(tightest);
    choice.live_options().any(|(_, pick)| can_pick_with(geometry, &choices, pick))
}

fn can_pick_with(geometry: &Geometry, choices: &[Choice], pick: Candidate) -> bool {
    can_pick(geometry, keep(choices, |other| !geometry.clash(pick, other)))
}

fn keep<'a>(choices: &[Choice<'a>], allowed: impl Fn(Candidate) -> bool) -> Vec<Choice<'a>> {
    let narrowed = |choice: &Choice<'a>| {
        let live = choice.live_options().fold(0, |live, (i, c)| live | u16::from(allowed(c)) << i);
        Choice { live, ..*choice }
    };
    choices.iter().map(narrowed).collect()
}
