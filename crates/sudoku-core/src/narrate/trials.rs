//! Looking ahead: what a supposed candidate forces, and which earlier line forces it.

use super::links::node;
use super::{Story, Term};
use crate::bits::{CellSet, SignSet};
use crate::proof::{Candidate, Premise, Role};
use crate::rules::pattern::{Group, Inference, Node, Segment, Trial};

/// A change that a trial has made to the board so far.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    Placed(Candidate),
    Removed(Candidate),
}

/// How a candidate of the board has gone during a trial.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// Its cell has been filled.
    Filled,
    /// Its sign has been placed in a cell that it sees.
    Peer(Candidate),
    /// An earlier line has removed it.
    Removed,
}

/// Candidates that have gone for one cause.
struct Loss {
    cause: Cause,
    cells: CellSet,
    signs: SignSet,
}

/// The clauses for a loss by a peer and by an earlier line. 0 is the peer, 1 the cells, 2 the signs.
type Clauses = [&'static str; 2];
const OF_CELL: Clauses = ["{0}{3+} takes away its {2}", "its {2} {2:was|were} ruled out above"];
const OF_TUPLE: Clauses = ["the {2} in {0} rules out {1}{3+}", "{1} {1:was|were} ruled out above"];
const OF_GROUP: Clauses =
    ["{0}{3+} takes the {2} from {1}", "the {2} in {1} {2:was|were} ruled out above"];

/// What must be true, with an arrow from the loss that forces it.
fn forced_by<'a>(loss: Option<&'a Node>, forced: &'a Node) -> Term<'a> {
    loss.map_or(Term::spot(forced, Role::On), |loss| Term::Arrow(loss, forced, Role::On))
}

impl Story<'_> {
    pub(super) fn trial(&mut self, trial: &Trial) {
        let terms = [Term::At(trial.supposed, Role::On), Term::Sign(trial.supposed.sign)];
        self.say("This step looks ahead. Suppose that {0} is {1}.", &terms);
        self.play_out(trial, &mut Vec::new());
    }

    fn play_out(&mut self, trial: &Trial, changes: &mut Vec<Change>) {
        let before = changes.len();
        changes.push(Change::Placed(trial.supposed));
        for inference in &trial.inferences {
            let removed = match inference {
                Inference::Forced(placed, premise) => {
                    self.then_forced(*placed, *premise, changes);
                    &[][..]
                }
                Inference::Segment(segment, removed) => {
                    self.then_segment(segment, removed, changes);
                    removed
                }
                Inference::Group(group, removed) => {
                    self.then_group(group, removed, changes);
                    removed
                }
                Inference::Refuted(inner) => {
                    self.then_refuted(inner, changes);
                    std::slice::from_ref(&inner.supposed)
                }
            };
            changes.extend(removed.iter().copied().map(Change::Removed));
        }
        self.say("But that leaves ", &[]);
        self.add_dead_end(trial.dead_end, true);
        self.add_losses(&[trial.dead_end], changes);
        changes.truncate(before);
    }

    pub(super) fn then_forced(
        &mut self,
        placed: Candidate,
        premise: Premise,
        changes: &mut Vec<Change>,
    ) {
        let (from, to) = (self.last_loss(premise, changes), node(placed));
        let arrow = forced_by(from.as_ref(), &to);
        let sign = Term::Sign(placed.sign);
        match premise {
            Premise::Cell { cell } => {
                self.say("Then {0}{2+} must be {1}", &[arrow, sign, Term::Cell(cell, Role::Base)]);
            }
            Premise::Tuple { tuple, .. } => {
                self.say(
                    "Then the {1} of {2} must go in {0}",
                    &[arrow, sign, Term::Tuple(tuple, Role::Base)],
                );
            }
        }
        self.add_losses(&[premise], changes);
        changes.push(Change::Placed(placed));
    }

    fn then_segment(&mut self, segment: &Segment, removed: &[Candidate], changes: &[Change]) {
        let &Segment { sign, within, against } = segment;
        let is_live = |&cell: &usize| self.cause(Candidate { cell, sign }, changes).is_none();
        let places = self.board.places_in(within, sign).iter().filter(is_live).collect();
        let premise = Premise::Tuple { tuple: within, sign };
        let (from, to) = (self.last_loss(premise, changes), Node { sign, cells: places });
        let terms = [
            Term::Sign(sign),
            Term::Tuple(within, Role::Base),
            forced_by(from.as_ref(), &to),
            Term::Tuple(against, Role::Cover),
        ];
        self.say("Then the {0} of {1} must go in {2 or}", &terms);
        self.add_losses(&[premise], changes);
        self.add(" {2:It is|Both are|All are} in {3}, so ", &terms);
        self.add_ruled_out(removed, Role::Off);
        self.add(".", &[]);
    }

    fn then_group(&mut self, group: &Group, removed: &[Candidate], changes: &[Change]) {
        let &Group { tuple, cells, signs, hidden } = group;
        let terms = [
            Term::Tuple(tuple, if hidden { Role::Base } else { Role::Cover }),
            Term::Cells(cells, Role::Base),
            Term::Marks(cells, signs, Role::Base),
        ];
        let (claim, effect, premises): (_, _, Vec<_>) = match hidden {
            true => (
                "Then the {2} of {0} can only go in {1}",
                " They fill those cells, so ",
                signs.map(|sign| Premise::Tuple { tuple, sign }).collect(),
            ),
            false => (
                "Then in {0}, {1} can only be {2 or}",
                " They use up those {digit}s, so ",
                cells.iter().map(|cell| Premise::Cell { cell }).collect(),
            ),
        };
        self.say(claim, &terms);
        self.add_losses(&premises, changes);
        self.add(effect, &[]);
        self.add_ruled_out(removed, Role::Off);
        self.add(".", &[]);
    }

    fn then_refuted(&mut self, inner: &Trial, changes: &mut Vec<Change>) {
        let supposed = inner.supposed;
        let terms = [
            Term::At(supposed, Role::Off),
            Term::Sign(supposed.sign),
            Term::At(supposed, Role::On),
        ];
        self.say("Then {0} cannot be {1}: a further trial shows that it would leave ", &terms);
        self.add_dead_end(inner.dead_end, false);
        self.add(".", &[]);
        self.detail(&mut |story| {
            story.say("Suppose also that {2} is {1}.", &terms);
            story.play_out(inner, changes);
        });
    }

    /// An inner trial's dead end is drawn only with its details, or it would pass for the outer's.
    fn add_dead_end(&mut self, premise: Premise, is_drawn: bool) {
        let (template, place, sign) = match premise {
            Premise::Cell { cell } => ("no {digit} for {0}", Term::Cell(cell, Role::Clash), 1),
            Premise::Tuple { tuple, sign } => {
                ("no place for {1 a} in {0}", Term::Tuple(tuple, Role::Clash), sign)
            }
        };
        let name = place.words(self.board, &[], "and");
        self.add(template, &[if is_drawn { place } else { Term::Words(&name) }, Term::Sign(sign)]);
    }

    /// Ends the sentence with how the premises have lost options since the trial began.
    fn add_losses(&mut self, premises: &[Premise], changes: &[Change]) {
        let [by_peer, by_line] = match premises {
            [Premise::Cell { .. }] => OF_CELL,
            [Premise::Tuple { .. }] => OF_TUPLE,
            _ => OF_GROUP,
        };
        let losses = self.losses(premises, changes);
        for (i, &Loss { cause, cells, signs }) in losses.iter().enumerate() {
            // Clauses have commas of their own, so three or more need something stronger.
            let joiner = if losses.len() == 2 { ", and " } else { "; " };
            self.add(if i == 0 { ": " } else { joiner }, &[]);
            let (spots, marks) =
                (Term::Spots(cells, signs, Role::Off), Term::Marks(cells, signs, Role::Off));
            match cause {
                Cause::Filled => self.add("{0} {0:is|are} now taken", &[spots]),
                Cause::Removed => self.add(by_line, &[spots, spots, marks]),
                Cause::Peer(peer) => {
                    let (from, to) = (node(peer), Node { sign: peer.sign, cells });
                    let arrow = Term::Arrow(&from, &to, Role::Off);
                    self.add(
                        by_peer,
                        &[Term::At(peer, Role::On), spots, Term::Signs(signs), arrow],
                    );
                }
            }
        }
        self.add(".", &[]);
    }

    fn last_loss(&self, premise: Premise, changes: &[Change]) -> Option<Node> {
        let loss = self.losses(&[premise], changes).pop()?;
        Some(Node { sign: loss.signs.first()?, cells: loss.cells })
    }

    fn losses(&self, premises: &[Premise], changes: &[Change]) -> Vec<Loss> {
        let mut losses: Vec<Loss> = Vec::new();
        for option in premises.iter().flat_map(|&premise| self.board.options(premise)) {
            let Some(cause) = self.cause(option, changes) else { continue };
            let (cells, signs) = (CellSet::single(option.cell), SignSet::single(option.sign));
            // A clause names every sign in every cell, so it may grow in only one direction.
            let fits = |loss: &&mut Loss| {
                loss.cause == cause
                    && (cause == Cause::Filled || loss.cells == cells || loss.signs == signs)
            };
            match losses.iter_mut().find(fits) {
                Some(loss) => (loss.cells, loss.signs) = (loss.cells | cells, loss.signs | signs),
                None => losses.push(Loss { cause, cells, signs }),
            }
        }
        losses
    }

    fn cause(&self, option: Candidate, changes: &[Change]) -> Option<Cause> {
        let peers = self.board.geometry().peers(option.cell);
        changes.iter().find_map(|change| match *change {
            Change::Placed(placed) if placed.sign == option.sign => {
                peers.contains(placed.cell).then_some(Cause::Peer(placed))
            }
            Change::Placed(placed) => (placed.cell == option.cell).then_some(Cause::Filled),
            Change::Removed(removed) => (removed == option).then_some(Cause::Removed),
        })
    }
}
