//! The first stage of a hint: where to look, with neither the rule nor the result given away.

use super::{Story, Term};
use crate::bits::{Cell, CellSet, Sign, SignSet, TupleId};
use crate::proof::{Premise, Role};
use crate::rules::pattern::{Deduction, Link, Pattern};

impl Story<'_> {
    pub(super) fn look(&mut self, deduction: &Deduction) {
        let first = |cells: CellSet| cells.first().unwrap_or_default();
        match &deduction.pattern {
            Pattern::CrossOff(fixed) => self.look_in(self.region(fixed.cell)),
            Pattern::Forced(Premise::Cell { cell }) => self.look_in(self.region(*cell)),
            Pattern::Forced(Premise::Tuple { tuple, .. }) => self.look_in(*tuple),
            Pattern::Segment(segment) => self.say(
                "Look at where the {0} can go in {1}.",
                &[Term::Sign(segment.sign), Term::Tuple(segment.within, Role::Base)],
            ),
            Pattern::Group(group) => self.look_at_candidates(group.tuple),
            Pattern::Pairs { cells, .. } => self.look_at_candidates(self.region(cells[0])),
            Pattern::Net(net) => self.look_at_sign(net.sign),
            Pattern::Ring(ring) => self.look_at_sign(ring.sign),
            Pattern::Chain(links) => self.look_along(links),
            Pattern::Blossom(blossom) => self.look_at_candidates(self.region(blossom.stem)),
            Pattern::SueDeCoq(pattern) => self.look_at_candidates(self.region(first(pattern.core))),
            Pattern::Trial(trial) => self.look_at_candidates(self.region(trial.supposed.cell)),
            Pattern::Deadly(_) | Pattern::Search => {
                let target = deduction.place.or(deduction.remove.first().copied());
                self.look_at_candidates(self.region(target.map_or(0, |target| target.cell)));
            }
        }
    }

    /// The cell's box or jigsaw piece, which comes after its row and its column.
    fn region(&self, cell: Cell) -> TupleId {
        self.board.geometry().tuples_of(cell).iter().nth(2).unwrap_or_default()
    }

    fn look_in(&mut self, tuple: TupleId) {
        self.say("Look at {0}.", &[Term::Tuple(tuple, Role::Base)]);
    }

    fn look_at_candidates(&mut self, tuple: TupleId) {
        self.say("Look at the candidates in {0}.", &[Term::Tuple(tuple, Role::Base)]);
    }

    fn look_at_sign(&mut self, sign: Sign) {
        let marks = Term::Marks(self.board.places(sign), SignSet::single(sign), Role::Base);
        self.say("Look at where the {0 s} can still go.", &[marks]);
    }

    fn look_along(&mut self, links: &[Link]) {
        let middle = links[links.len() / 2].off;
        if links.iter().all(|link| link.off.sign == middle.sign && link.on.sign == middle.sign) {
            return self.look_at_sign(middle.sign);
        }
        self.look_at_candidates(self.region(middle.cells.first().unwrap_or_default()));
    }
}
