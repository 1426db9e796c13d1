//! Crossing off, singles, places, segments and the last resort.

use super::blockers::fixed_in;
use super::story::cells_of;
use super::{Story, Term};
use crate::bits::{CellSet, SignSet, TupleId};
use crate::proof::{Candidate, Premise, Role};
use crate::rules::pattern::Segment;

impl Story<'_> {
    pub(super) fn cross_off(&mut self, fixed: Candidate, removed: &[Candidate]) {
        let home = CellSet::single(fixed.cell);
        let holder = Term::At(fixed, Role::Base);
        let cell = Term::Cell(fixed.cell, Role::Base);
        self.say("{0}{1+} already holds {2 a}.", &[holder, cell, Term::Sign(fixed.sign)]);
        let targets = cells_of(removed);
        if targets.contains(fixed.cell) {
            self.say("A cell holds only one {digit}.", &[]);
        }
        for tuple in self.sight(home, targets - home) {
            let reached = (self.board.geometry().tuple(tuple).cells & targets) - home;
            let hatch = Term::Hatch(fixed.cell, tuple, reached);
            self.say(
                "{1} may hold only one {2}, which rules out {0=its other cells}.",
                &[hatch, Term::Tuple(tuple, Role::Cover), Term::Sign(fixed.sign)],
            );
        }
    }

    pub(super) fn forced(&mut self, premise: Premise, placed: Candidate) {
        match premise {
            Premise::Cell { cell } => {
                self.say("Only one {digit} can still go in {0}.", &[Term::Cell(cell, Role::Base)]);
                self.blocked_signs(cell, self.board.signs().without(placed.sign));
            }
            Premise::Tuple { tuple, .. } => self.last_place(tuple, placed),
        }
    }

    fn last_place(&mut self, tuple: TupleId, placed: Candidate) {
        let cells = self.board.geometry().tuple(tuple).cells;
        let cell = Term::Cell(placed.cell, Role::Base);
        let terms = [Term::Tuple(tuple, Role::Base), cell, Term::Sign(placed.sign)];
        if fixed_in(self.board, cells) == self.board.signs().without(placed.sign) {
            self.say("In {0}, only {1} is still empty.", &terms);
            return self.say("{0} has every {digit} but {2}.", &terms);
        }
        self.say("{0} needs {2 a}, and only {1} can still take it.", &terms);
        self.blocked_places(tuple, placed.sign);
    }

    pub(super) fn segment(&mut self, &Segment { sign, within, against }: &Segment) {
        let places = self.board.places_in(within, sign);
        let terms = [
            Term::Tuple(within, Role::Base),
            Term::Sign(sign),
            Term::Spots(places, SignSet::single(sign), Role::Base),
            Term::Tuple(against, Role::Cover),
        ];
        self.say("In {0}, the {1} can only go in {2 or}.", &terms);
        self.detail(&mut |story| story.blocked_places(within, sign));
        self.say("{2:That cell is|Both cells are|All these cells are} also in {3}.", &terms);
        self.say("{2:With its|Whichever gets the} {1}, {3} has no room for another.", &terms);
    }

    pub(super) fn search(&mut self) {
        self.say("None of the chosen rules finds a step here.", &[]);
        self.say(
            "This is a search result, not a reason: the computer tried out the possibilities, \
             and found just one solution.",
            &[],
        );
    }
}
