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
        let targets = cells_of(removed);
        let terms = [
            sign,
            Term::Tuples(base, Role::Base),
            Term::Tuples(cover, Role::Cover),
            Term::Spots(net.fins, signs, Role::Extra),
            Term::Spots(targets, signs, Role::Remove),
        ];
        if net.fins.is_empty() {
            self.say("All these places lie in {2}.", &terms);
            return self.say(
                "{1} need {1 count} {0 s} between them, and these give {2} one each. \
                 That leaves no room for any other {0} there.",
                &terms,
            );
        }
        self.say("Apart from {3}, called the {3:fin|fins}, all these places lie in {2}.", &terms);
        self.say(
            "If {3:the fin is not|neither fin is|no fin is} {0}, the {1 count} {0 s} of {1} \
             give {2} one each, which rules out {4}.",
            &terms,
        );
        self.say("If {3:the|a} fin is {0}, that also rules out {4}", &terms);
        self.add_sight(net.fins, targets);
        self.add(".", &[]);
    }
}
