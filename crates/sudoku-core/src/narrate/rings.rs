//! Sokuku's rings: Chains, Triangles and Twins.

use super::story::cells_of;
use super::{Story, Term};
use crate::bits::{CellSet, SignSet};
use crate::proof::{Candidate, Role};
use crate::rules::pattern::{Because, Link, Node, Ring};

fn join(ring: &Ring, index: usize) -> Node {
    Node { sign: ring.sign, cells: ring.joins[index % ring.joins.len()] }
}

/// Every second tuple from `first` on and before `end`, as a link from one join to the next.
pub(super) fn links(ring: &Ring, first: usize, end: usize) -> Vec<Link> {
    let link = |i| Link {
        off: join(ring, i),
        on: join(ring, i + 1),
        because: Because::Tuple(ring.tuples[i]),
    };
    (first..end).step_by(2).map(link).collect()
}

impl Story<'_> {
    pub(super) fn ring(&mut self, ring: &Ring, removed: &[Candidate]) {
        let round = links(ring, 1, ring.tuples.len());
        match ring.doomed[..] {
            [] => self.closed_ring(ring, &round, cells_of(removed)),
            [_, twin] => self.twins(ring, &round, twin),
            _ => {
                let tight = ring.tight.iter().map(|&i| ring.tuples[i]).collect();
                let terms = [Term::Sign(ring.sign), Term::Tuples(tight, Role::Base)];
                self.say("The {0} has just two choices in {1:|each of }{1}.", &terms);
                self.chain(&round, removed);
            }
        }
    }

    fn closed_ring(&mut self, ring: &Ring, round: &[Link], targets: CellSet) {
        let (sign, signs) = (Term::Sign(ring.sign), SignSet::single(ring.sign));
        let (start, end) = (join(ring, 1), join(ring, 0));
        let terms = [Term::spot(&start, Role::Off), sign, Term::Arrow(&end, &start, Role::Off)];
        self.say(
            "Follow the {1 s} around a ring. First suppose that {0} {0:is|are} not {1}.",
            &terms,
        );
        self.follow(None, round);
        self.say("If instead {2 or} is {1}, the same steps run backwards: ", &terms);
        for (i, link) in round.iter().skip(1).rev().enumerate() {
            self.add_separator(i, round.len() - 1, ", and ");
            self.add("{0 or} must be {1}", &[Term::spot(&link.off, Role::Off), sign]);
        }
        self.add(".", &[]);
        for loose in (0..ring.tuples.len()).step_by(2) {
            let tuple = ring.tuples[loose];
            let joins = join(ring, loose).cells | join(ring, loose + 1).cells;
            if (self.board.geometry().tuple(tuple).cells - joins).intersects(targets) {
                let terms =
                    [Term::Tuple(tuple, Role::Cover), sign, Term::Spots(joins, signs, Role::Base)];
                self.say("Either way, {0} has its {1} in {2 or}.", &terms);
            }
        }
    }

    fn twins(&mut self, ring: &Ring, round: &[Link], twin: usize) {
        let last = ring.tuples.len() - 1;
        let (start, end) = (join(ring, 0), join(ring, last));
        let terms = [
            Term::spot(&start, Role::Remove),
            Term::Sign(ring.sign),
            Term::Tuple(ring.tuples[last], Role::Clash),
            Term::Arrow(&end, &start, Role::Remove),
        ];
        self.say("Suppose that {0 or} is {1}.", &terms);
        self.follow(Some(&start), round);
        self.say("That puts a second {1} in {2}, so {3} cannot be {1} after all.", &terms);
        self.say("Now start again, knowing that {0} {0:is|are} not {1}.", &terms);
        self.follow(None, &links(ring, 0, twin));
        self.say("Then ", &[]);
        self.add_denial(&join(ring, twin - 1), &join(ring, twin));
        self.add(".", &[]);
    }
}
