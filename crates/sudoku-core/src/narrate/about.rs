//! What each rule is, in a line, for switches, lessons and hints.

use serde::Serialize;

use crate::rules::{Level, Rule};

/// A rule as it is introduced to a player.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct About {
    pub id: Rule,
    pub title: &'static str,
    pub level: Level,
    /// What players elsewhere call it, or its commonest forms.
    pub other_names: &'static str,
    pub summary: &'static str,
}

pub fn about(rule: Rule) -> About {
    let (other_names, summary) = match rule {
        Rule::UniqueInTuple => {
            ("Crossing off", "A digit on the board cannot appear again in its row, column or box.")
        }
        Rule::Singles => ("Naked single", "Only one digit still fits a cell."),
        Rule::Places => (
            "Hidden single, full house",
            "A digit has only one place left in a row, column or box.",
        ),
        Rule::Segments => (
            "Pointing, claiming",
            "A digit must go where a box meets a row or column, so the rest of both cannot have it.",
        ),
        Rule::Groups => (
            "Naked and hidden pair, triple, quad",
            "Two cells and two digits, or three and three, belong together and shut out the rest.",
        ),
        Rule::Nets => (
            "X-Wing, Swordfish, Jellyfish",
            "If two rows can have a digit only in the same two columns, no other row has it there.",
        ),
        Rule::Pairs => (
            "Remote pairs",
            "Two digits take turns along a path of cells, so its ends hold one of each.",
        ),
        Rule::Turbots => (
            "Skyscraper, 2-String Kite, Empty Rectangle, Turbot Fish",
            "Two either-or choices for one digit get in each other's way.",
        ),
        Rule::Wings => (
            "XY-Wing, XYZ-Wing, W-Wing",
            "Whichever way one small choice goes, the same digit lands nearby.",
        ),
        Rule::Triangles => (
            "Colour trap",
            "A digit must be at one end of a path or the other, so no cell in line with both has it.",
        ),
        Rule::Twins => (
            "Colour wrap, multi-colours",
            "Two cells hold a digit together or not at all, and together they would clash.",
        ),
        Rule::FinnedNets => (
            "Finned and sashimi X-Wing, Swordfish, Jellyfish",
            "A net that is spoilt by a place or two still rules out the cells in line with those.",
        ),
        Rule::Uniqueness => (
            "Unique, hidden and avoidable rectangles, BUG+1",
            "Assumes that there is exactly one solution, and avoids patterns that would give two.",
        ),
        Rule::Chains => (
            "Continuous X-Cycle",
            "A digit takes every second place around a ring, and leaves the cells alongside.",
        ),
        Rule::Loops => (
            "XY-Chain",
            "Cells of two candidates force each other in turn, so one end holds a certain digit.",
        ),
        Rule::AlternatingChains => (
            "X-Chain, AIC, nice loop",
            "A chain of \"if not this, then that\" shows that one of its two ends is true.",
        ),
        Rule::AlmostLockedSets => (
            "WXYZ-Wing, ALS-XZ, ALS-XY-Wing, Death Blossom, Sue de Coq",
            "Cells with just one digit to spare must use all the rest once they lose one.",
        ),
        Rule::Trial => (
            "Method C, proof by contradiction",
            "Looks ahead: a candidate that leads to a dead end is false.",
        ),
        Rule::NestedTrial => (
            "Trials within a trial",
            "Looks further ahead: a trial that needs smaller trials to reach its dead end.",
        ),
        Rule::LastResort => (
            "Guess, search",
            "When no chosen rule applies, a search gives one digit. It explains nothing.",
        ),
    };
    About { id: rule, title: rule.title(), level: rule.level(), other_names, summary }
}
