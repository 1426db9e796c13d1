//! Steps as proofs: what they conclude, what they rest on, and how they are told.

pub mod check;
mod reason;

use serde::{Deserialize, Serialize};

use crate::bits::{CellSet, MAX_SIZE, Sign};
use crate::rules::Rule;
pub use reason::{Line, Phrase, Role, Shape};

/// A sign in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Candidate {
    /// From 0, row by row.
    pub cell: usize,
    /// From 1.
    pub sign: u8,
}

impl Candidate {
    /// The sign (from 1) in the cell (from 0, row by row).
    pub const fn new(cell: usize, sign: u8) -> Self {
        Self { cell, sign }
    }

    /// A place for it in a table with [`MAX_SIZE`] entries a cell.
    pub(crate) fn index(self) -> usize {
        self.cell * MAX_SIZE + usize::from(self.sign) - 1
    }

    /// The sign in each of the cells.
    pub(crate) fn each(cells: CellSet, sign: Sign) -> impl Iterator<Item = Self> + Clone {
        cells.iter().map(move |cell| Self { cell, sign })
    }
}

/// Something that every solution must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Premise {
    /// This cell holds one of its candidates.
    Cell {
        /// From 0, row by row.
        cell: usize,
    },
    /// This tuple holds this sign somewhere.
    Tuple {
        /// An index into the list that `tuples` returns.
        tuple: usize,
        /// From 1.
        sign: u8,
    },
}

/// One move of a solution, with its proof and its explanation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The rule that it applies.
    pub rule: Rule,
    /// What players call this instance, such as "X-Wing".
    pub name: String,
    /// The signs that it fixes. Each is crossed off its tuples at once.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out.
    pub remove: Vec<Candidate>,
    /// All that the step rests on. Empty only for the last resort.
    pub premises: Vec<Premise>,
    /// The reasoning, as the page shows it.
    pub reason: Vec<Line>,
    /// The same as plain sentences.
    pub text: Vec<String>,
    /// Where to look, without giving the step away.
    pub look: Line,
    /// The step in forum (Eureka) notation.
    pub notation: String,
    /// How hard it is to find, on the scale of a rating's score.
    pub difficulty: f64,
}
