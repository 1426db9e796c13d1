//! Chains, told a link a line; and wings and blossoms, told as a choice and its branches.

use super::{Story, Term, tuple_name};
use crate::bits::{Cell, CellSet, SignSet};
use crate::proof::{Candidate, Role};
use crate::rules::pattern::{Because, Blossom, Link, Node};

pub(super) fn node(Candidate { cell, sign }: Candidate) -> Node {
    Node { sign, cells: CellSet::single(cell) }
}

impl Story<'_> {
    pub(super) fn chain(&mut self, links: &[Link], removed: &[Candidate]) {
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return };
        let (start, end) = (first.off, last.on);
        let terms = [
            Term::spot(&start, Role::Off),
            Term::Sign(start.sign),
            Term::spot(&end, Role::On),
            Term::Sign(end.sign),
        ];
        self.say("Suppose that {0} {0:is|are} not {1}.", &terms);
        self.follow(None, links);
        if start == end {
            self.say("That contradicts what we supposed, so {0 or} must be {1}.", &terms);
            return self.each_rules_out(&[start], removed);
        }
        self.say("That leaves two cases: {0 or} is {1} after all, or else {2 or} is {3}.", &terms);
        self.each_rules_out(&[start, end], removed);
    }

    /// A line for each link. `cause` rules out the first `off`, unless that was just supposed.
    pub(super) fn follow<'n>(&mut self, mut cause: Option<&'n Node>, links: &'n [Link]) {
        for link in links {
            self.say("Then ", &[]);
            if let Some(cause) = cause {
                self.add_denial(cause, &link.off);
                self.add(", so ", &[]);
            }
            self.add_consequence(link, cause.is_some());
            cause = Some(&link.on);
        }
    }

    /// Goes on with "r1c8 cannot be 7 (same row)".
    pub(super) fn add_denial(&mut self, cause: &Node, denied: &Node) {
        let terms = [Term::Arrow(cause, denied, Role::Off), Term::Sign(denied.sign)];
        if cause.sign != denied.sign {
            return self.add("{0} cannot also be {1}", &terms);
        }
        self.add("{0} cannot be {1}", &terms);
        self.add_sight(cause.cells, denied.cells);
    }

    /// Goes on with what must be true once the link's `off`, perhaps just named, is false.
    fn add_consequence(&mut self, Link { off, on, because }: &Link, is_named: bool) {
        let (arrow, sign) = (Term::Arrow(off, on, Role::On), Term::Sign(on.sign));
        match *because {
            Because::Cell(cell) => {
                self.add(if is_named { "{0=it}" } else { "{0}" }, &[Term::Cell(cell, Role::Base)]);
                let mark = Term::Marks(on.cells, SignSet::single(on.sign), Role::On);
                self.add(" must be {1}{0+}, its only other candidate.", &[arrow, mark]);
            }
            Because::Tuple(tuple) => self.add(
                "the {1} of {2} must go in {0 or}, its only other {0:place|places}.",
                &[arrow, sign, Term::Tuple(tuple, Role::Base)],
            ),
            Because::AlmostLocked(cells) => {
                let geometry = self.board.geometry();
                let left = self.board.candidates_of(cells).without(off.sign);
                let left = Term::Marks(cells, left, Role::Base);
                let tuple = geometry.tuples_holding(cells).first().unwrap_or_default();
                let tuple = tuple_name(geometry, tuple);
                self.add(
                    "only {3} are left for {2}. These {2 count} cells of {4} must use \
                     {3:it|both|all of them}, so {0 or} must be {1}.",
                    &[arrow, sign, Term::Cells(cells, Role::Base), left, Term::Words(&tuple)],
                );
            }
        }
    }

    /// A chain of three links is easiest to follow from its middle.
    pub(super) fn wing(&mut self, [left, middle, right]: [&Link; 3], removed: &[Candidate]) {
        let (one, other) =
            (Term::spot(&middle.off, Role::Base), Term::spot(&middle.on, Role::Base));
        match middle.because {
            Because::Cell(cell) => self.say_candidates(cell),
            Because::Tuple(tuple) => self.say(
                "In {0}, the {1} can only go in {2 or} or {3 or}.",
                &[Term::Tuple(tuple, Role::Base), Term::Sign(middle.on.sign), one, other],
            ),
            Because::AlmostLocked(_) => return self.chain(&[*left, *middle, *right], removed),
        }
        self.branch(&middle.off, &Link { off: left.on, on: left.off, because: left.because });
        self.branch(&middle.on, right);
        self.join_branches(&[left.off, right.on], removed);
    }

    pub(super) fn blossom(&mut self, Blossom { stem, petals }: &Blossom, removed: &[Candidate]) {
        self.say_candidates(*stem);
        let mut ends = Vec::new();
        let mut unused = self.board.candidates(*stem);
        for petal in petals {
            self.branch(&node(Candidate::new(*stem, petal.off.sign)), petal);
            unused = unused.without(petal.off.sign);
            ends.push(petal.on);
        }
        for sign in unused {
            let own = Candidate::new(*stem, sign);
            self.say("Otherwise {0} is itself {1}.", &[Term::At(own, Role::On), Term::Sign(sign)]);
            ends.push(node(own));
        }
        self.join_branches(&ends, removed);
    }

    fn say_candidates(&mut self, cell: Cell) {
        let marks = Term::Marks(CellSet::single(cell), self.board.candidates(cell), Role::Base);
        self.say("{0} can only be {1 or}.", &[Term::Cell(cell, Role::Cover), marks]);
    }

    fn branch(&mut self, choice: &Node, link: &Link) {
        let terms = [Term::spot(choice, Role::Base), Term::Sign(choice.sign)];
        self.say("If {0 or} is {1}, then ", &terms);
        self.add_denial(choice, &link.off);
        self.add(", so ", &[]);
        self.add_consequence(link, true);
    }

    fn join_branches(&mut self, ends: &[Node], removed: &[Candidate]) {
        let sign = ends[0].sign;
        let cells = ends.iter().fold(CellSet::EMPTY, |cells, end| cells | end.cells);
        let spots = Term::Spots(cells, SignSet::single(sign), Role::On);
        self.say("Whichever it is, there is {0 a} in {1 or}.", &[Term::Sign(sign), spots]);
        self.each_rules_out(ends, removed);
    }
}
