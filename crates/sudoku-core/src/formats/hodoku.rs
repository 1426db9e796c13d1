//! HoDoKu's positions: `:code:digits:grid:deleted:…`, or just `grid:deleted`.

use super::collect::entries_beyond;
use super::text::{is_blank, is_cell, quoted};
use crate::bits::SignSet;
use crate::puzzle::{Puzzle, write_sign_sets};

/// Reads the line if it is a position, or says in a clause what is wrong with it.
pub fn read(line: &str) -> Option<Result<Puzzle, String>> {
    if line.len() < 70 || !(line.contains(':') || line.contains('+')) {
        return None;
    }
    let is_grid = |field: &&str| field.len() >= 70 && field.chars().all(|c| is_cell(c) || c == '+');
    let mut fields = line.trim().split(':').skip_while(|field| !is_grid(field));
    let (grid, deleted) = (fields.next()?, fields.next().unwrap_or_default());
    let is_coded = line.trim_start().starts_with(':');
    let has_entries = grid.contains('+') && !grid.contains("-+") && !grid.contains("+-");
    let is_list =
        !deleted.is_empty() && deleted.split_ascii_whitespace().all(|c| candidate(c).is_some());
    (is_coded || has_entries || is_list).then(|| position(grid, deleted))
}

fn position(grid: &str, deleted: &str) -> Result<Puzzle, String> {
    let (mut givens, mut values) = (String::new(), String::new());
    let mut is_entry = false;
    for c in grid.chars() {
        if c != '+' {
            let value = if is_blank(c) { '.' } else { c };
            givens.push(if is_entry { '.' } else { value });
            values.push(value);
        }
        is_entry = c == '+';
    }
    if givens.len() != 81 {
        return Err(format!("the position has {} cells, but a 9x9 puzzle needs 81", givens.len()));
    }
    let mut puzzle = Puzzle { entries: entries_beyond(&values, &givens), ..Puzzle::new(givens) };
    if deleted.trim().is_empty() {
        return Ok(puzzle);
    }
    let board = puzzle.board().map_err(|error| error.message)?;
    let mut groups: Vec<SignSet> = (0..81).map(|cell| board.possible(cell)).collect();
    for text in deleted.split_ascii_whitespace() {
        let (sign, cell) = candidate(text).ok_or_else(|| {
            format!("the deleted candidate {} is not a digit, a row and a column", quoted(text))
        })?;
        if board.fixed(cell).is_none() {
            groups[cell] = groups[cell].without(sign);
        }
    }
    puzzle.candidates = Some(write_sign_sets(&groups, 9));
    Ok(puzzle)
}

fn candidate(text: &str) -> Option<(u8, usize)> {
    let &[sign @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = text.as_bytes() else {
        return None;
    };
    Some((sign - b'0', usize::from((row - b'1') * 9 + column - b'1')))
}
