//! The solving rules: a file for each, one table that orders them, and the tools that they share.

mod almost_locked_sets;
mod alternating_chains;
mod chains;
mod finned_nets;
mod groups;
mod hunt;
mod last_resort;
mod ledger;
mod loops;
mod nested_trial;
mod nets;
mod pairs;
pub mod pattern;
mod places;
mod segments;
mod singles;
mod table;
mod tools;
mod trial;
mod triangles;
mod turbots;
mod twins;
mod unique_in_tuple;
mod uniqueness;
mod wings;

pub use hunt::{Aim, Context, Hunt};
pub use ledger::Ledger;
pub(crate) use table::known_by_id;
pub use table::{Level, Rule, RuleSet};
pub use tools::candidate_set::CandidateSet;
pub use trial::sweep::sweep;
pub use unique_in_tuple::crossing_off;
