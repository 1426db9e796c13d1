//! Choices of rules that have a name.

use serde::Serialize;

use crate::rules::Rule::{self, *};
use crate::rules::RuleSet;

#[derive(Clone, Debug, Serialize)]
pub struct Preset {
    pub name: &'static str,
    pub rules: Vec<Rule>,
}

/// The default rules first; then Sokuku's twelve, and the methods of Sudoku-Cruncher.
pub fn presets() -> Vec<Preset> {
    let method_a: RuleSet = [UniqueInTuple, Singles, Places, Groups].into_iter().collect();
    let method_b = method_a.with(Segments);
    let further = [Pairs, Nets, Chains, Twins, Triangles, Loops, LastResort];
    let named = [
        ("Standard", RuleSet::default()),
        ("Sokuku's rules", further.into_iter().fold(method_b, RuleSet::with)),
        ("Method A", method_a),
        ("Methods A and B", method_b),
        ("Methods A, B and C", method_b.with(Trial)),
    ];
    named.into_iter().map(|(name, rules)| Preset { name, rules: rules.iter().collect() }).collect()
}
