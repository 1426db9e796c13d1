//! Turns a deduction into sentences and shapes.

mod about;
mod blockers;
mod names;
mod story;
mod term;

pub use about::{About, about};
pub use names::tuple_name;
pub use story::Story;
pub use term::Term;

use crate::board::Board;
use crate::proof::{Line, Phrase, Role, Shape, Step};
use crate::rules::pattern::Deduction;

/// Tells a deduction as it stands on `board`. `sign_names` has how each sign is shown.
pub fn narrate(board: &Board, deduction: &Deduction, sign_names: &[String]) -> Step {
    let placed = deduction.place.iter().map(|c| (c, Role::Place, "is"));
    let removed = deduction.remove.iter().map(|c| (c, Role::Remove, "cannot be"));
    let reason: Vec<Line> = placed
        .chain(removed)
        .map(|(c, role, verb)| {
            let (cell, sign) = (board.geometry().cell_name(c.cell), usize::from(c.sign));
            let text = format!("{cell} {verb} {}.", sign_names[sign - 1]);
            let shapes = vec![Shape::Candidate { cell: c.cell, sign: c.sign, role }];
            Line { phrases: vec![Phrase { text, shapes }], details: Vec::new() }
        })
        .collect();
    Step {
        rule: deduction.rule,
        name: deduction.name.into(),
        place: deduction.place.into_iter().collect(),
        remove: deduction.remove.clone(),
        premises: deduction.premises(),
        text: reason.iter().map(Line::text).collect(),
        reason,
        look: Line::default(),
        notation: String::new(),
        difficulty: f64::from(deduction.difficulty) / 10.0,
    }
}
