//! Turns a deduction into sentences and shapes.
//!
//! Every sentence speaks of the board that it is given, and is true there. The last line of a
//! reason is its conclusion, and can be read by itself.

mod about;
mod basics;
mod blockers;
mod deadly;
mod links;
mod look;
mod names;
mod nets;
mod notation;
mod rings;
mod sets;
mod sight;
mod story;
mod term;
#[cfg(test)]
mod tests;
mod trials;

pub use about::{About, about};
pub use names::tuple_name;
pub use story::Story;
pub use term::Term;

use crate::board::Board;
use crate::proof::{Line, Role, Step};
use crate::rules::Rule;
use crate::rules::pattern::{Deduction, Pattern};

/// Tells a deduction as it stands on `board`. `sign_names` has how each sign is shown.
pub fn narrate(board: &Board, deduction: &Deduction, sign_names: &[String]) -> Step {
    let mut story = Story::new(board, sign_names);
    story.argue(deduction);
    story.conclude(deduction);
    story.look(deduction);
    let mut reason = story.finish();
    let look = reason.pop().unwrap_or_default();
    Step {
        rule: deduction.rule,
        name: deduction.name.into(),
        place: deduction.place.into_iter().collect(),
        remove: deduction.remove.clone(),
        premises: deduction.premises(),
        text: sentences(&reason),
        reason,
        look,
        notation: notation::notation(board, deduction, sign_names),
        difficulty: f64::from(deduction.difficulty) / 10.0,
    }
}

/// The text of each line, followed by that of its details.
fn sentences(lines: &[Line]) -> Vec<String> {
    let mut text = Vec::new();
    for line in lines {
        text.push(line.text());
        text.append(&mut sentences(&line.details));
    }
    text
}

impl Story<'_> {
    fn argue(&mut self, deduction: &Deduction) {
        let removed = &deduction.remove;
        match &deduction.pattern {
            Pattern::CrossOff(fixed) => self.cross_off(*fixed, removed),
            Pattern::Forced(premise) => {
                deduction.place.into_iter().for_each(|placed| self.forced(*premise, placed));
            }
            Pattern::Segment(segment) => self.segment(segment),
            Pattern::Group(group) if group.hidden => self.hidden_group(group),
            Pattern::Group(group) => self.naked_group(group, removed),
            Pattern::Pairs { signs, cells } => self.remote_pairs(*signs, cells, removed),
            Pattern::Net(net) => self.net(net, removed),
            Pattern::Ring(ring) => self.ring(ring, removed),
            Pattern::Chain(links) => match links.as_slice() {
                [left, middle, right] if deduction.rule == Rule::Wings => {
                    self.wing([left, middle, right], removed);
                }
                _ => self.chain(links, removed),
            },
            Pattern::Blossom(blossom) => self.blossom(blossom, removed),
            Pattern::SueDeCoq(sue_de_coq) => self.sue_de_coq(sue_de_coq, removed),
            Pattern::Trial(trial) => self.trial(trial),
            Pattern::Deadly(deadly) => self.deadly(deadly, removed),
            Pattern::Search => self.search(),
        }
    }

    fn conclude(&mut self, deduction: &Deduction) {
        self.say("So ", &[]);
        if let Some(placed) = deduction.place {
            let template = match deduction.pattern {
                Pattern::Search => "{0}{1+} is {2}, by search alone",
                _ => "{0}{1+} must be {2}",
            };
            let cell = Term::Cell(placed.cell, Role::Place);
            self.add(template, &[cell, Term::At(placed, Role::Place), Term::Sign(placed.sign)]);
            self.add(if deduction.remove.is_empty() { "" } else { ", and " }, &[]);
        }
        self.add_ruled_out(&deduction.remove, Role::Remove);
        self.add(".", &[]);
    }
}
