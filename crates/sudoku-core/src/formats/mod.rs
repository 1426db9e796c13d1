//! Puzzles as text: reading the forms that people bring, and writing a few of them.

use crate::error::{Error, ErrorCode};
use crate::puzzle::Puzzle;

/// Reads every puzzle in a text or in the bytes of a file.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Vec<Puzzle>, Error> {
    let text = String::from_utf8_lossy(input.as_ref());
    let (mut puzzles, mut rows) = (Vec::new(), String::new());
    for line in text.lines() {
        match line.split([' ', '\t', ',']).map(cells).find(|cells| cells.len() == 81) {
            Some(givens) => puzzles.push(Puzzle::new(givens)),
            None if line.contains("---") => {}
            None => rows.push_str(&cells(line)),
        }
    }
    if rows.len() == 81 {
        puzzles.push(Puzzle::new(rows));
    }
    if puzzles.is_empty() {
        return Err(Error::new(ErrorCode::Unreadable, "The text holds no grid of 81 cells."));
    }
    Ok(puzzles)
}

/// Reads a text that must hold exactly one puzzle.
pub fn parse_one(text: &str) -> Result<Puzzle, Error> {
    match <[Puzzle; 1]>::try_from(parse(text)?) {
        Ok([puzzle]) => Ok(puzzle),
        Err(all) => Err(Error::bad_argument(format!("The text holds {} puzzles.", all.len()))),
    }
}

fn cells(text: &str) -> String {
    let cell = |c| match c {
        '1'..='9' => Some(c),
        '.' | '0' | '*' | '_' | '-' | 'x' | 'X' => Some('.'),
        _ => None,
    };
    text.chars().filter_map(cell).collect()
}
