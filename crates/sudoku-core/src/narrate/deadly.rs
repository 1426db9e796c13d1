//! Uniqueness: the patterns that would give a second solution, and the ways out of them.

use super::links::node;
use super::story::cells_of;
use super::trials::Change;
use super::{Story, Term};
use crate::bits::SignSet;
use crate::proof::{Candidate, Role};
use crate::rules::pattern::{Deadly, DeadlyArgument};

impl Story<'_> {
    pub(super) fn deadly(&mut self, deadly: &Deadly, removed: &[Candidate]) {
        self.say(
            "This step assumes that the puzzle has exactly one solution, \
             so it is not a proof from the board alone.",
            &[],
        );
        if !deadly.signs.is_empty() {
            self.say(
                "{0} are not clues. If they ended up with only {1}, you could swap the two \
                 {digit}s and get a second solution.",
                &[
                    Term::Cells(deadly.cells, Role::Base),
                    Term::Marks(deadly.cells - cells_of(removed), deadly.signs, Role::Base),
                ],
            );
        }
        match &deadly.argument {
            DeadlyArgument::Escapes(escapes) => self.escapes(deadly, escapes, removed),
            &DeadlyArgument::Group { tuple, roof, helpers, signs } => {
                let others = self.board.candidates_of(roof) - deadly.signs;
                let terms = [
                    Term::Cells(roof, Role::Base),
                    Term::Marks(roof, others, Role::Extra),
                    Term::Tuple(tuple, Role::Cover),
                    Term::Cells(helpers, Role::Cover),
                    Term::Marks(helpers, signs, Role::Base),
                ];
                self.say("The only way out is for {0 or} to be {1 or}.", &terms);
                self.say("In {2}, that cell and {3} can then only be {4 or}.", &terms);
                self.say(
                    "Between them they use up {4:it|both|all of these}, and leave none for the rest of {2}.",&terms,
                );
            }
            DeadlyArgument::Completes(lines) => {
                for (&supposed, forced) in removed.iter().zip(lines) {
                    let terms = [
                        Term::At(supposed, Role::Remove),
                        Term::Sign(supposed.sign),
                        Term::Signs(deadly.signs),
                    ];
                    self.say("Suppose that {0} is {1}.", &terms);
                    let mut changes = vec![Change::Placed(supposed)];
                    for &(placed, premise) in forced {
                        self.then_forced(placed, premise, &mut changes);
                    }
                    self.say("Now the four cells hold only {2}, which must not happen.", &terms);
                }
            }
        }
    }

    fn escapes(&mut self, deadly: &Deadly, escapes: &[Candidate], removed: &[Candidate]) {
        let cells = cells_of(escapes);
        let signs: SignSet = escapes.iter().map(|escape| escape.sign).collect();
        let terms = [
            Term::Spots(cells, signs, Role::Extra),
            Term::Signs(signs),
            Term::Cells(deadly.cells, Role::Base),
        ];
        if deadly.signs.is_empty() {
            self.say(
                "Without the {1} in {0}, {2=every empty cell} would have two candidates, and every \
                 missing {digit} two places wherever it is needed.",
                &terms,
            );
            self.say(
                "Such a grid never has just one solution: switching every cell to its other \
                 candidate would give a second.",
                &[],
            );
        }
        self.say("The only way out is for {0 or} to be {1 or}.", &terms);
        if cells.len() > 1 {
            self.each_rules_out(&escapes.iter().copied().map(node).collect::<Vec<_>>(), removed);
        }
    }
}
