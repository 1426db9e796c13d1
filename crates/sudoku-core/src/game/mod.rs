//! A game in play: a puzzle, a list of moves, and a place in the list. Undo, saving and looking
//! back are all the same thing, replaying the first so many moves.

mod moves;
mod position;
#[cfg(test)]
mod tests;
mod text;

pub use moves::{COLOURS, Edit, Move, SolverStep};
pub use position::{Author, CrossOff, Moment, Position};

use crate::error::Error;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    start: Position,
    moves: Vec<Move>,
    played: usize,
    position: Position,
}

impl Game {
    /// Starts at the puzzle's own position, with its entries, marks and candidates.
    pub fn new(puzzle: Puzzle) -> Result<Self, Error> {
        let start = Position::new(&puzzle)?;
        puzzle.sign_names()?;
        Ok(Self { puzzle, position: start.clone(), start, moves: Vec::new(), played: 0 })
    }

    /// The game that [`Game::moves_text`] and [`Game::played`] were taken from.
    pub fn restore(puzzle: Puzzle, moves: &str, played: usize) -> Result<Self, Error> {
        let mut game = Self::new(puzzle)?;
        game.moves = text::read(moves, game.start.geometry().size())?;
        if played > game.moves.len() {
            let count = game.moves.len();
            return Err(Error::bad_argument(format!(
                "The game stands at move {played}, but it has only {count}."
            )));
        }
        game.go_to(played);
        Ok(game)
    }

    /// Every move, the undone ones too, as one line of ASCII.
    pub fn moves_text(&self) -> String {
        text::write(&self.moves)
    }

    /// The puzzle as it was before any move.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Every move. Those from [`Game::played`] on are undone.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Makes a move in place of any undone ones. A move that changes nothing is not kept, and
    /// gives `false`.
    pub fn play(&mut self, next: Move) -> Result<bool, Error> {
        next.check(self.start.geometry().size())?;
        let mut position = self.position.clone();
        position.play(&next, self.played);
        if position.looks_like(&self.position) {
            return Ok(false);
        }
        self.moves.truncate(self.played);
        self.moves.push(next);
        self.played += 1;
        self.position = position;
        Ok(true)
    }

    /// Undoes or redoes until this many moves stand, or all of them.
    pub fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        self.position = self.position_at(Moment::after(self.played));
    }

    /// The board as it stood at a moment. One past the last move gives the last position.
    pub fn position_at(&self, moment: Moment) -> Position {
        let mut position = self.start.clone();
        for (index, made) in self.moves.iter().enumerate().take(moment.moves) {
            position.play(made, index);
        }
        if let Some(Move::Solver(steps)) = self.moves.get(moment.moves) {
            position.play_steps(&steps[..moment.steps.min(steps.len())], moment.moves);
        }
        position
    }

    /// The starting position, then the one after each move that stands.
    pub fn history(&self) -> impl Iterator<Item = Position> {
        let mut position = self.start.clone();
        let later = self.moves[..self.played].iter().enumerate().map(move |(index, made)| {
            position.play(made, index);
            position.clone()
        });
        std::iter::once(self.start.clone()).chain(later)
    }

    /// The puzzle as it stands now.
    pub fn current(&self) -> Puzzle {
        self.position.export(&self.puzzle)
    }

    /// The puzzle that a restart goes back to.
    pub fn clues(&self) -> Puzzle {
        let mut position = self.start.clone();
        position.play(&Move::Restart, 0);
        position.export(&self.puzzle)
    }
}
