//! Nets, with and without fins.

use super::story::cells_of;
use super::{Story, Term};
use crate::bits::SignSet;
use crate::proof::{Candidate, Role};
use crate::rules::pattern::Net;

impl Story<'_> {
    pub(super) fn net(&mut self, net: &Net, removed: &[Candidate]) {
        let (sign, signs) = (Term::Sign(net.sign), SignSet::single(net.sign));
        for &base in &net.base {
            let places = self.board.places_in(base, net.sign);
            let terms =
                [Term::Tuple(base, Role::Base), sign, Term::Spots(places, signs, Role::Base)];
            self.say("In {0}, the {1} can only go in {2 or}.", &terms);
        }
        let (base, cover) =
            (net.base.iter().copied().collect(), net.cover.iter().copied().collect());
        let (targets, kinds) = (cells_of(removed), self.kinds(cover));
        let terms = [
            sign,
            Term::Tuples(base, Role::Base),
            Term::Tuples(cover, Role::Cover),
            Term::Spots(net.fins, signs, Role::Extra),
            Term::Spots(targets, signs, Role::Remove),
            Term::Words(&kinds),
        ];
        if net.fins.is_empty() {
            self.say("All these places lie in {2}.", &terms);
            self.say("{1} each need {0 a}, and no two {0 s} can be in the same {5}.", &terms);
            return self
                .say("That gives each of {2} its {0}, and leaves no room for another.", &terms);
        }
        self.say("Apart from {3}, called the {3:fin|fins}, all these places lie in {2}.", &terms);
        self.say(
            "If {3:the fin is not|neither fin is|no fin is} {0}, {1} put one {0} in each of {2}, \
             which rules out {4}.",
            &terms,
        );
        self.say("If {3:the|a} fin is {0}, that also rules out {4}", &terms);
        self.add_sight(net.fins, targets);
        self.add(".", &[]);
    }
}
