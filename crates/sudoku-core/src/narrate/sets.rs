//! Cells and signs that belong to each other: groups, remote pairs and Sue de Coq.

use super::links::node;
use super::story::cells_of;
use super::{Story, Term};
use crate::bits::{Cell, CellSet, SignSet, TupleSet};
use crate::proof::{Candidate, Role};
use crate::rules::pattern::{Group, Node, SueDeCoq};

impl Story<'_> {
    pub(super) fn naked_group(&mut self, group: &Group, removed: &[Candidate]) {
        let &Group { tuple, cells, signs, .. } = group;
        let geometry = self.board.geometry();
        let terms = [
            Term::Tuple(tuple, Role::Cover),
            Term::Cells(cells, Role::Base),
            Term::Marks(cells, signs, Role::Base),
        ];
        self.say("In {0}, {1} can only be {2 or}.", &terms);
        self.detail(&mut |story| cells.iter().for_each(|cell| story.narrowed(cell)));
        self.say(
            "These {1 count} cells need {1 count} different {digit}s, \
             so they use up {2:the one|both|all of them}.",
            &terms,
        );
        let mut outside = cells_of(removed) - geometry.tuple(tuple).cells;
        if outside != cells_of(removed) {
            self.say("That leaves no {2 or} for the rest of {0}.", &terms);
        }
        for other in geometry.tuples_holding(cells) {
            if outside.intersects(geometry.tuple(other).cells) {
                outside -= geometry.tuple(other).cells;
                let terms = [Term::Tuple(other, Role::Cover), terms[1], Term::Signs(signs)];
                self.say(
                    "{1:The cell is|Both cells are|All these cells are} also in {0}, \
                     and leave no {2 or} for the rest of it.",
                    &terms,
                );
            }
        }
        for cell in outside {
            self.say("{0} is in line with each of them", &[Term::Cell(cell, Role::Cover)]);
            self.add_sight(cells, CellSet::single(cell));
            self.add(".", &[]);
        }
    }

    /// One line on why the cell has no other candidates than it has.
    fn narrowed(&mut self, cell: Cell) {
        let (all, left) = (self.board.signs(), self.board.candidates(cell));
        let marks = Term::Marks(CellSet::single(cell), left, Role::Base);
        self.say("{0} can only be {1 or}.", &[Term::Cell(cell, Role::Base), marks]);
        self.run_on(&mut |story| story.blocked_signs(cell, all - left));
    }

    pub(super) fn hidden_group(&mut self, &Group { tuple, cells, signs, .. }: &Group) {
        let terms = [
            Term::Tuple(tuple, Role::Base),
            Term::Cells(cells, Role::Base),
            Term::Marks(cells, signs, Role::Base),
        ];
        self.say("{0} needs {2}, and they can only go in {1}.", &terms);
        self.detail(&mut |story| signs.for_each(|sign| story.blocked_places(tuple, sign)));
        self.say(
            "These {2 count} {digit}s fill those {1 count} cells, \
             and leave no room there for anything else.",
            &terms,
        );
    }

    pub(super) fn remote_pairs(&mut self, signs: SignSet, path: &[Cell], removed: &[Candidate]) {
        let cells: CellSet = path.iter().copied().collect();
        let pair: Vec<_> = signs.collect();
        let at = |i: usize| node(Candidate::new(path[i], pair[i % 2]));
        let (first, last) = (at(0), at(path.len() - 1));
        let terms = [
            Term::Cells(cells, Role::Base),
            Term::Marks(cells, signs, Role::Base),
            Term::spot(&first, Role::On),
            Term::Sign(first.sign),
            Term::Cells(last.cells, Role::Base),
            Term::Sign(last.sign),
        ];
        self.say("{0} can each only be {1 or}.", &terms);
        self.say("Suppose that {2} is {3}.", &terms);
        for i in 1..path.len() {
            let (before, next) = (at(i - 1), at(i));
            self.say(
                "Then {0} must be {1}",
                &[Term::Arrow(&before, &next, Role::On), Term::Sign(next.sign)],
            );
            self.add_sight(before.cells, next.cells);
            self.add(".", &[]);
        }
        self.say("If instead {2} is {5}, they all swap, and {4} is {3}.", &terms);
        let ends = Term::Marks(first.cells | last.cells, signs, Role::Base);
        self.say("Either way, {0} and {1} hold {2} between them.", &[terms[2], terms[4], ends]);
        for cell in cells_of(removed) {
            let target = CellSet::single(cell);
            let with = |end: &Node| Term::Tuples(self.sight(end.cells, target), Role::Cover);
            let terms =
                [Term::Cell(cell, Role::Cover), with(&first), terms[2], with(&last), terms[4]];
            self.say("{0} shares {1} with {2}, and {3} with {4}.", &terms);
        }
    }

    pub(super) fn sue_de_coq(&mut self, pattern: &SueDeCoq, removed: &[Candidate]) {
        let SueDeCoq { core, wings: [(one, one_wing), (other, other_wing)] } = *pattern;
        let board = self.board;
        let cells = core | one_wing | other_wing;
        let (in_one, in_other) = (board.candidates_of(one_wing), board.candidates_of(other_wing));
        let both = TupleSet::single(one).with(other);
        self.say(
            "Take {0}, where {1} meets {2}, together with {3} in the {4} and {5} in the {6}.",
            &[
                Term::Cells(core, Role::Base),
                Term::Tuple(one, Role::Cover),
                Term::Tuple(other, Role::Cover),
                Term::Cells(one_wing, Role::Base),
                Term::Kind(one, Role::Cover),
                Term::Cells(other_wing, Role::Base),
                Term::Kind(other, Role::Cover),
            ],
        );
        let once = "Among these cells, {0} {0:fits|fit} only in {1}, so {0:it|each} can be used just once.";
        let once_in_both = "Among these cells, {0} {0:fits|fit} only where {1} meet, so {0:it|each} can be used just once.";
        let twice = "The {0} can be used at most twice: once in each of {1}.";
        for (signs, tuples, template) in [
            (in_one - in_other, TupleSet::single(one), once),
            (in_other - in_one, TupleSet::single(other), once),
            (board.candidates_of(core) - in_one - in_other, both, once_in_both),
            (in_one & in_other, both, twice),
        ] {
            if !signs.is_empty() {
                self.say(
                    template,
                    &[Term::Marks(cells, signs, Role::Base), Term::Tuples(tuples, Role::Cover)],
                );
            }
        }
        self.say(
            "That makes just {0} {digit}s for {0} cells, so every one of them is used here.",
            &[Term::Count(cells.len())],
        );
        let mut left = removed.to_vec();
        for (tuple, wing, foreign) in
            [(one, one_wing, in_other - in_one), (other, other_wing, in_one - in_other)]
        {
            let used = board.candidates_of(core | wing) - foreign;
            let clears = |c: &Candidate| {
                used.contains(c.sign) && board.geometry().tuple(tuple).cells.contains(c.cell)
            };
            let signs: SignSet = left.iter().filter(|c| clears(c)).map(|c| c.sign).collect();
            left.retain(|c| !clears(c));
            if !signs.is_empty() {
                self.say(
                    "That leaves no {0 or} for the rest of {1}.",
                    &[Term::Signs(signs), Term::Tuple(tuple, Role::Cover)],
                );
            }
        }
    }
}
