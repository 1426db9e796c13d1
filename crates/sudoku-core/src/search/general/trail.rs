//! The claims made so far, each with its cause, and what follows from them within the groups.

use super::model::{Claim, Group, Model, Var, places, var};
use crate::bits::SignSet;

/// Why a claim was made.
#[derive(Clone, Copy)]
pub enum Cause {
    /// A guess, or a fact that is never looked into.
    None,
    /// The candidate is false because this one, in a group of its own, is true.
    Rival(u16),
    /// The candidate is the last one of this group.
    Last(u16),
    /// Every other claim of this learned clause is false.
    Clause(u32),
}

/// A claim that has a cause, though its opposite is already made.
pub struct Conflict(pub Claim, pub Cause);

pub struct Trail {
    pub claims: Vec<Claim>,
    /// Where the claims of each guess start. Their number is the current depth.
    guesses: Vec<usize>,
    made: Vec<bool>,
    origins: Vec<(u16, Cause)>,
    /// For each group, the members that are not yet false.
    pub live: Vec<u16>,
    /// The claims before this one have been followed up.
    followed: usize,
}

impl Trail {
    pub fn new(model: &Model) -> Self {
        Self {
            claims: Vec::new(),
            guesses: Vec::new(),
            made: vec![false; 2 * model.var_count()],
            origins: vec![(0, Cause::None); model.var_count()],
            live: vec![0; model.group_count()],
            followed: 0,
        }
    }

    /// Starts afresh from the options of each cell. False if some group has no member left.
    pub fn start(&mut self, model: &Model, options: &[SignSet]) -> bool {
        self.claims.clear();
        self.guesses.clear();
        self.followed = 0;
        self.origins.fill((0, Cause::None));
        self.made.as_chunks_mut().0.fill([false, true]);
        self.live.fill(0);
        // The fixed cells go first, so that the candidates which they rule out never come to life.
        let mut taken = vec![false; model.group_count()];
        for fixed in [true, false] {
            for (cell, options) in options.iter().enumerate() {
                for sign in places(if options.only().is_some() == fixed { options.0 } else { 0 }) {
                    let seats = model.seats(var(cell, sign));
                    if seats.iter().any(|seat| taken[seat.group()]) {
                        continue;
                    }
                    self.made[Claim::fails(var(cell, sign)).index()] = false;
                    self.made[Claim::holds(var(cell, sign)).index()] = fixed;
                    for seat in seats {
                        self.live[seat.group()] |= seat.bit;
                        taken[seat.group()] = fixed;
                    }
                }
            }
        }
        (0..model.group_count())
            .all(|group| taken[group] || self.live[group] != 0 && self.settle(model, group).is_ok())
    }

    #[inline]
    pub fn is_made(&self, claim: Claim) -> bool {
        self.made[claim.index()]
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.guesses.len()
    }

    /// The depth at which a candidate was settled.
    #[inline]
    pub fn depth_of(&self, var: Var) -> usize {
        self.origins[var].0.into()
    }

    #[inline]
    pub fn cause(&self, var: Var) -> Cause {
        self.origins[var].1
    }

    /// The guess that opened a depth, from 1.
    pub fn guess_at(&self, depth: usize) -> Claim {
        self.claims[self.guesses[depth - 1]]
    }

    pub fn forget_causes(&mut self) {
        self.claims.iter().for_each(|claim| self.origins[claim.var()].1 = Cause::None);
    }

    pub fn guess(&mut self, model: &Model, claim: Claim) {
        self.guesses.push(self.claims.len());
        self.push(model, claim, Cause::None);
    }

    #[inline]
    pub fn conclude(&mut self, model: &Model, claim: Claim, cause: Cause) -> Result<(), Conflict> {
        if self.is_made(!claim) {
            return Err(Conflict(claim, cause));
        }
        if !self.is_made(claim) {
            self.push(model, claim, cause);
        }
        Ok(())
    }

    /// Makes a claim about a candidate that is still open.
    #[inline]
    pub fn push(&mut self, model: &Model, claim: Claim, cause: Cause) {
        self.made[claim.index()] = true;
        self.origins[claim.var()] = (self.depth() as u16, cause);
        self.claims.push(claim);
        if !claim.is_placement() {
            model.seats(claim.var()).iter().for_each(|seat| self.live[seat.group()] &= !seat.bit);
        }
    }

    /// Takes back every guess past `depth`, and all that followed from them.
    pub fn retreat(&mut self, model: &Model, depth: usize) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        for claim in self.claims.drain(kept..) {
            self.made[claim.index()] = false;
            if !claim.is_placement() {
                model
                    .seats(claim.var())
                    .iter()
                    .for_each(|seat| self.live[seat.group()] |= seat.bit);
            }
        }
        self.guesses.truncate(depth);
        self.followed = kept;
    }

    /// Follows up the oldest claim that is still waiting, and returns it.
    #[inline]
    pub fn follow_next(&mut self, model: &Model) -> Result<Option<Claim>, Conflict> {
        let Some(&claim) = self.claims.get(self.followed) else { return Ok(None) };
        self.followed += 1;
        for seat in model.seats(claim.var()) {
            let group = seat.group();
            if claim.is_placement() {
                for rival in model.members(group, self.live[group] & !seat.bit) {
                    self.conclude(model, Claim::fails(rival), Cause::Rival(claim.var() as u16))?;
                }
            } else {
                self.settle(model, group)
                    .map_err(|()| Conflict(!claim, Cause::Last(group as u16)))?;
            }
        }
        Ok(Some(claim))
    }

    /// Places the last member of a group. Fails if none is left.
    #[inline]
    fn settle(&mut self, model: &Model, group: Group) -> Result<(), ()> {
        let live = self.live[group];
        if live == 0 {
            return Err(());
        }
        if live & (live - 1) == 0 {
            let last = Claim::holds(model.member(group, live));
            if !self.is_made(last) {
                self.push(model, last, Cause::Last(group as u16));
            }
        }
        Ok(())
    }
}
