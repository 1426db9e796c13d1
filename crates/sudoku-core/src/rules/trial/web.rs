//! A position as numbered candidates and premises, for following thousands of suppositions quickly.

use crate::board::Board;
use crate::proof::{Candidate, Premise};
use crate::rules::tools::lists::Lists;

pub struct Web {
    pub candidates: Vec<Candidate>,
    pub premises: Vec<Premise>,
    /// For each premise, the candidates that would meet it.
    pub options: Lists,
    /// For each candidate, the premises that it would meet.
    pub meets: Lists,
    /// For each cell, the number of its first candidate.
    firsts: Vec<u32>,
}

impl Web {
    pub fn new(board: &Board) -> Self {
        let geometry = board.geometry();
        let room = board.candidate_count();
        let mut web = Self {
            candidates: Vec::with_capacity(room),
            premises: Vec::with_capacity(room),
            options: Lists::default(),
            meets: Lists::default(),
            firsts: vec![0; geometry.cell_count()],
        };
        let mut memberships = Vec::with_capacity(4 * room);
        for cell in board.empty_cells() {
            let first = web.candidates.len() as u32;
            web.firsts[cell] = first;
            web.candidates.extend(board.candidates(cell).map(|sign| Candidate { cell, sign }));
            let premise = web.premises.len() as u32;
            memberships
                .extend((first..web.candidates.len() as u32).map(|option| (option, premise)));
            web.premises.push(Premise::Cell { cell });
        }
        for sign in board.signs() {
            for tuple in board.open_tuples(sign) {
                let places =
                    Candidate::each(geometry.tuple(tuple).cells & board.places(sign), sign);
                let premise = web.premises.len() as u32;
                memberships.extend(places.map(|option| (web.number(board, option), premise)));
                web.premises.push(Premise::Tuple { tuple, sign });
            }
        }
        web.meets = Lists::grouped(web.candidates.len(), &memberships);
        memberships.iter_mut().for_each(|pair| *pair = (pair.1, pair.0));
        web.options = Lists::grouped(web.premises.len(), &memberships);
        web
    }

    /// The number of a candidate that is open on the board.
    #[inline]
    pub fn number(&self, board: &Board, Candidate { cell, sign }: Candidate) -> u32 {
        self.firsts[cell] + board.candidates(cell).rank(sign) as u32
    }
}
