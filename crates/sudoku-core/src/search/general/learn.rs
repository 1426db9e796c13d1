//! Traces a conflict back to the one claim of the latest guess that it all went through.

use super::clauses::Clauses;
use super::model::{Claim, Model, Var};
use super::trail::{Cause, Conflict, Trail};

/// A clause that rules out a conflict, and the buffers for finding it.
pub struct Lesson {
    /// The first claim is the one that follows, at the depth of the second.
    pub clause: Vec<Claim>,
    /// Every candidate that took part in the conflict.
    pub involved: Vec<Var>,
    is_involved: Vec<bool>,
}

/// What the causes of claims are read from.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub model: &'a Model,
    pub trail: &'a Trail,
    pub clauses: &'a Clauses,
}

impl Record<'_> {
    /// Whether `test` passes for each false claim that left no choice about the candidate.
    #[inline]
    fn all_grounds(self, var: Var, cause: Cause, mut test: impl FnMut(Claim) -> bool) -> bool {
        let mut test = |claim: Claim| {
            claim.var() == var || self.trail.depth_of(claim.var()) == 0 || test(claim)
        };
        match cause {
            Cause::None => false,
            Cause::Rival(rival) => test(Claim::fails(rival.into())),
            Cause::Last(group) => {
                let everyone = u16::MAX >> (16 - self.model.size);
                self.model.members(group.into(), everyone).map(Claim::holds).all(test)
            }
            Cause::Clause(clause) => self.clauses.claims(clause).iter().copied().all(test),
        }
    }
}

impl Lesson {
    pub fn new(model: &Model) -> Self {
        Self {
            clause: Vec::new(),
            involved: Vec::new(),
            is_involved: vec![false; model.var_count()],
        }
    }

    pub fn draw(&mut self, record: Record, conflict: Conflict) {
        self.involved.drain(..).for_each(|var| self.is_involved[var] = false);
        let turning_point = self.trace(record, conflict);
        let is_involved = |claim: Claim| self.is_involved[claim.var()];
        self.clause.retain(|claim| {
            !record.all_grounds(claim.var(), record.trail.cause(claim.var()), is_involved)
        });
        self.clause.insert(0, !turning_point);
        let depth = |&index: &usize| record.trail.depth_of(self.clause[index].var());
        if let Some(deepest) = (1..self.clause.len()).max_by_key(depth) {
            self.clause.swap(1, deepest);
        }
    }

    /// The number of different depths in the clause, roughly.
    pub fn span(&self, trail: &Trail) -> usize {
        let bit = |claim: &Claim| 1u64 << (trail.depth_of(claim.var()) % 64);
        self.clause.iter().fold(0, |depths, claim| depths | bit(claim)).count_ones() as usize
    }

    /// Replaces claims of the current depth by their grounds until one is left, and returns it.
    /// The grounds from lesser depths become the clause.
    fn trace(&mut self, record: Record, Conflict(denied, mut cause): Conflict) -> Claim {
        let trail = record.trail;
        self.clause.clear();
        let mut waiting = self.involve(trail, denied);
        let (mut latest, mut index) = (denied, trail.claims.len());
        loop {
            record.all_grounds(latest.var(), cause, |ground| {
                waiting += self.involve(trail, ground);
                true
            });
            index -= 1;
            while !self.is_involved[trail.claims[index].var()] {
                index -= 1;
            }
            latest = trail.claims[index];
            cause = trail.cause(latest.var());
            waiting -= 1;
            if waiting == 0 {
                return latest;
            }
        }
    }

    /// Notes a false claim. Returns 1 if it is new and still has to be traced.
    #[inline]
    fn involve(&mut self, trail: &Trail, claim: Claim) -> usize {
        let var = claim.var();
        if std::mem::replace(&mut self.is_involved[var], true) {
            return 0;
        }
        self.involved.push(var);
        if trail.depth_of(var) == trail.depth() {
            return 1;
        }
        self.clause.push(claim);
        0
    }
}
