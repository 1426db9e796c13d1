//! The things that a sentence can speak of, each with its words and its shapes.

use super::names::{self, list};
use crate::bits::{Cell, CellSet, Sign, SignSet, TupleId, TupleSet};
use crate::board::Board;
use crate::proof::{Candidate, Role, Shape};
use crate::rules::pattern::Node;

/// What fills a gap in a [`Story`](super::Story)'s template.
#[derive(Clone, Copy)]
pub enum Term<'a> {
    /// "r5c2", which lights the cell.
    Cell(Cell, Role),
    /// "r5c2 and r5c7", which lights the cells.
    Cells(CellSet, Role),
    /// "r5c2", which lights one sign in the cell.
    At(Candidate, Role),
    /// "r5c2 and r5c7", which lights these signs where the cells have them.
    Spots(CellSet, SignSet, Role),
    /// "2 and 7", which lights the same as `Spots`.
    Marks(CellSet, SignSet, Role),
    /// "9", which lights nothing.
    Sign(Sign),
    /// "2 and 7", which lights nothing.
    Signs(SignSet),
    /// "row 5".
    Tuple(TupleId, Role),
    /// "rows 2 and 6".
    Tuples(TupleSet, Role),
    /// "row", which lights the tuple.
    Kind(TupleId, Role),
    /// The cells of the second node, which lights it and an arrow to it from the first.
    Arrow(&'a Node, &'a Node, Role),
    /// The cells of the first node, which lights the same as `Arrow`.
    Source(&'a Node, &'a Node, Role),
    /// The cells, which lights the hatching from a fixed sign along a tuple to them.
    Hatch(Cell, TupleId, CellSet),
    /// "three".
    Count(usize),
    /// Any words.
    Words(&'a str),
}

impl Term<'_> {
    pub(super) fn spot(node: &Node, role: Role) -> Self {
        Self::Spots(node.cells, SignSet::single(node.sign), role)
    }

    /// The cells that the term's words name, if they name cells.
    pub(super) fn named_cells(&self) -> Option<CellSet> {
        match *self {
            Self::Cell(cell, _) | Self::At(Candidate { cell, .. }, _) => {
                Some(CellSet::single(cell))
            }
            Self::Cells(cells, _) | Self::Spots(cells, ..) | Self::Hatch(.., cells) => Some(cells),
            Self::Arrow(_, node, _) | Self::Source(node, ..) => Some(node.cells),
            _ => None,
        }
    }

    /// The signs that the term's words name, if they name signs.
    pub(super) fn named_signs(&self) -> Option<SignSet> {
        match *self {
            Self::Sign(sign) => Some(SignSet::single(sign)),
            Self::Signs(signs) | Self::Marks(_, signs, _) => Some(signs),
            _ => None,
        }
    }

    /// How many things it names.
    pub(super) fn count(&self) -> usize {
        match (*self, self.named_cells(), self.named_signs()) {
            (_, Some(cells), _) => cells.len(),
            (_, _, Some(signs)) => signs.len(),
            (Self::Tuples(tuples, _), ..) => tuples.len(),
            (Self::Count(count), ..) => count,
            _ => 1,
        }
    }

    pub(super) fn words(&self, board: &Board, sign_names: &[String], conjunction: &str) -> String {
        let geometry = board.geometry();
        if let Some(cells) = self.named_cells() {
            return list(&mut cells.iter().map(|cell| geometry.cell_name(cell)), conjunction);
        }
        if let Some(signs) = self.named_signs() {
            let name = |sign| sign_names[usize::from(sign) - 1].clone();
            return list(&mut signs.map(name), conjunction);
        }
        match *self {
            Self::Tuple(tuple, _) => names::tuple_name(geometry, tuple),
            Self::Tuples(tuples, _) => names::tuple_names(geometry, tuples, conjunction),
            Self::Kind(tuple, _) => names::kind_name(geometry.tuple(tuple).kind).into(),
            Self::Words(words) => words.into(),
            _ => names::number_word(self.count()),
        }
    }

    pub(super) fn shapes(&self, board: &Board) -> Vec<Shape> {
        let mut shapes = Vec::new();
        match *self {
            Self::Cell(cell, role) => shapes.push(Shape::Cell { cell, role }),
            Self::Cells(cells, role) => {
                shapes.extend(cells.iter().map(|cell| Shape::Cell { cell, role }));
            }
            Self::At(Candidate { cell, sign }, role) => {
                shapes.push(Shape::Candidate { cell, sign, role });
            }
            Self::Spots(cells, signs, role) | Self::Marks(cells, signs, role) => {
                for cell in cells {
                    let held = board.possible(cell);
                    shapes.extend((held & signs).map(|sign| Shape::Candidate { cell, sign, role }));
                }
            }
            Self::Tuple(tuple, role) | Self::Kind(tuple, role) => {
                shapes.push(Shape::Tuple { tuple, role });
            }
            Self::Tuples(tuples, role) => {
                shapes.extend(tuples.iter().map(|tuple| Shape::Tuple { tuple, role }));
            }
            Self::Arrow(from, to, role) | Self::Source(from, to, role) => {
                let each = |node: &Node| Candidate::each(node.cells, node.sign).collect();
                shapes = Self::spot(to, role).shapes(board);
                shapes.push(Shape::Link { from: each(from), to: each(to), role });
            }
            Self::Hatch(from, tuple, cells) => {
                let cells = cells.iter().collect();
                shapes.push(Shape::Hatch { from, tuple, cells, role: Role::Off });
            }
            Self::Sign(_) | Self::Signs(_) | Self::Count(_) | Self::Words(_) => {}
        }
        shapes
    }
}
