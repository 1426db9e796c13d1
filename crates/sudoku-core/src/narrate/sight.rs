//! How cells are in line with each other, said without the jargon of "seeing".

use super::names::{kind_name, list};
use super::{Story, Term};
use crate::bits::{CellSet, SignSet, TupleSet};
use crate::proof::{Candidate, Role};
use crate::rules::pattern::Node;

impl Story<'_> {
    /// A few tuples through which each of `from` shares one with each of `to`; one, if one will do.
    pub(super) fn sight(&self, from: CellSet, to: CellSet) -> TupleSet {
        let geometry = self.board.geometry();
        let mut tuples = TupleSet::EMPTY;
        if let Some(shared) = geometry.tuples_holding(from | to).first() {
            return if to.is_subset(from) { tuples } else { tuples.with(shared) };
        }
        for a in from {
            for b in to.without(a) {
                let shared = geometry.tuples_of(a) & geometry.tuples_of(b);
                if !shared.intersects(tuples) {
                    shared.first().into_iter().for_each(|tuple| tuples.insert(tuple));
                }
            }
        }
        tuples
    }

    /// "row", or "row or box".
    pub(super) fn kinds(&self, tuples: TupleSet) -> String {
        let mut kinds = Vec::new();
        for tuple in tuples {
            let kind = kind_name(self.board.geometry().tuple(tuple).kind);
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        list(&mut kinds.into_iter().map(String::from), "or")
    }

    /// Goes on with " (same row)".
    pub(super) fn add_sight(&mut self, from: CellSet, to: CellSet) {
        let kinds = self.kinds(self.sight(from, to));
        self.add(" (same {0})", &[Term::Words(&kinds)]);
    }

    /// Says how any one of the `ends`, were it true, would rule out the removed candidates.
    pub(super) fn each_rules_out(&mut self, ends: &[Node], removed: &[Candidate]) {
        let mut alike: Vec<(Vec<TupleSet>, CellSet, SignSet)> = Vec::new();
        for &Candidate { cell, sign } in removed {
            let target = CellSet::single(cell);
            let sights: Vec<_> = ends.iter().map(|end| self.sight(end.cells, target)).collect();
            match alike.iter_mut().find(|group| group.0 == sights) {
                Some(group) => (group.1, group.2) = (group.1 | target, group.2.with(sign)),
                None => alike.push((sights, target, SignSet::single(sign))),
            }
        }
        for (sights, cells, signs) in alike {
            let terms = [
                Term::Count(ends.len()),
                Term::Signs(signs),
                Term::Spots(cells, signs, Role::Remove),
            ];
            self.say("{0:That|Either case|Each case} rules out the {1} in {2}", &terms);
            self.add_sights(ends, &sights, &Node { sign: signs.first().unwrap_or(1), cells });
        }
    }

    fn add_sights(&mut self, ends: &[Node], sights: &[TupleSet], target: &Node) {
        let mut alike: Vec<(Node, TupleSet)> = Vec::new();
        for (end, &sight) in ends.iter().zip(sights) {
            match alike.iter_mut().find(|group| group.1 == sight) {
                Some(group) => group.0.cells |= end.cells,
                None => alike.push((*end, sight)),
            }
        }
        if let [(end, sight)] = alike[..] {
            match sight.is_empty() {
                true => self.add(", by filling that cell", &[]),
                false => self.add_sight(end.cells, target.cells),
            }
            return self.add(".", &[]);
        }
        self.add(": ", &[]);
        for (i, (end, sight)) in alike.iter().enumerate() {
            self.add_separator(i, alike.len(), ", and ");
            let kinds = self.kinds(*sight);
            let terms = [
                Term::Source(end, target, Role::Remove),
                Term::Signs(SignSet::single(end.sign).with(target.sign)),
                Term::Words(&kinds),
            ];
            match sight.is_empty() {
                true => self.add("{0} cannot be both {1}", &terms),
                false => self.add("{0} {0:is|are} in the same {2}", &terms),
            }
        }
        self.add(".", &[]);
    }
}
