//! Cross-hatching in words: which fixed signs take away a premise's other options.

use super::names::kind_name;
use super::{Story, Term};
use crate::bits::{Cell, CellSet, Sign, SignSet, TupleId, TupleSet};
use crate::board::{Board, Fault};
use crate::proof::{Candidate, Premise, Role};

impl Story<'_> {
    /// Tells a contradiction that stands on the board.
    pub fn fault(&mut self, fault: Fault) {
        match fault {
            Fault::Clash { tuple, sign, cells } => {
                let both = Term::Cells(cells.into_iter().collect(), Role::Clash);
                let terms = [Term::Tuple(tuple, Role::Base), Term::Sign(sign), both];
                self.say("{0} has {1 a} in both {2}, but may hold only one.", &terms);
            }
            Fault::RanOut(Premise::Cell { cell }) => {
                self.say("No {digit} is left for {0}.", &[Term::Cell(cell, Role::Clash)]);
                self.blocked_signs(cell, self.board.signs());
            }
            Fault::RanOut(Premise::Tuple { tuple, sign }) => {
                let terms = [Term::Tuple(tuple, Role::Clash), Term::Sign(sign)];
                self.say("{0} needs {1 a}, but has no place left for one.", &terms);
                self.blocked_places(tuple, sign);
            }
        }
    }

    /// Says why none of the signs can go in the cell, with a line for each tuple that holds some.
    pub fn blocked_signs(&mut self, cell: Cell, mut signs: SignSet) {
        let (board, geometry) = (self.board, self.board.geometry());
        let held = |tuple: TupleId| fixed_in(board, geometry.tuple(tuple).cells.without(cell));
        while let Some(tuple) = most(geometry.tuples_of(cell), &|t| (held(t) & signs).len()) {
            let blocked = held(tuple) & signs;
            self.say("{0} already has ", &[Term::Tuple(tuple, Role::Cover)]);
            for (i, sign) in blocked.enumerate() {
                let holders = board.holders(sign) & geometry.tuple(tuple).cells;
                let hatch =
                    Term::Hatch(holders.first().unwrap_or(cell), tuple, CellSet::single(cell));
                self.add_separator(i, blocked.len(), " and ");
                let template = if blocked.len() == 1 { "{0 a}{1+}" } else { "{0}{1+}" };
                self.add(
                    template,
                    &[Term::Marks(holders, SignSet::single(sign), Role::Base), hatch],
                );
            }
            self.add(".", &[]);
            signs -= blocked;
        }
        if !signs.is_empty() {
            let terms = [Term::Signs(signs), Term::Cell(cell, Role::Base)];
            self.say("The {0} {0:was|were} ruled out of {1} earlier.", &terms);
        }
    }

    /// Says why the sign cannot go in the tuple's other empty cells, by the fewest fixed signs.
    pub fn blocked_places(&mut self, tuple: TupleId, sign: Sign) {
        let (board, geometry) = (self.board, self.board.geometry());
        let mut cells = (geometry.tuple(tuple).cells & board.empty_cells()) - board.places(sign);
        let holders = |along: TupleId| geometry.tuple(along).cells & board.holders(sign);
        let reach = |along: TupleId, cells: CellSet| match holders(along).is_empty() {
            true => CellSet::EMPTY,
            false => geometry.tuple(along).cells & cells,
        };
        while let Some(along) = most(geometry.tuple(tuple).meets, &|t| reach(t, cells).len()) {
            let (from, blocked) = (holders(along).first().unwrap_or_default(), reach(along, cells));
            let terms = [
                Term::At(Candidate::new(from, sign), Role::Base),
                Term::Sign(sign),
                Term::Hatch(from, along, blocked),
                Term::Words(kind_name(geometry.tuple(along).kind)),
            ];
            self.say("The {1} in {0} rules out {2} (same {3}).", &terms);
            cells -= blocked;
        }
        if !cells.is_empty() {
            let terms = [Term::Sign(sign), Term::Cells(cells, Role::Off)];
            self.say("The {0} was ruled out of {1} earlier.", &terms);
        }
    }
}

pub(super) fn fixed_in(board: &Board, cells: CellSet) -> SignSet {
    cells.iter().filter_map(|cell| board.fixed(cell)).collect()
}

/// The first of the tuples that score highest, unless none scores at all.
fn most(tuples: TupleSet, score: &dyn Fn(TupleId) -> usize) -> Option<TupleId> {
    let best = tuples.iter().min_by_key(|&tuple| std::cmp::Reverse(score(tuple)))?;
    (score(best) > 0).then_some(best)
}
