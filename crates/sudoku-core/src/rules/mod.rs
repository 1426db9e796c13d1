//! The solving rules: a file for each, and one table that orders them.

pub mod pattern;
mod table;

pub use table::{Level, Rule, RuleSet};
