//! From cells to a puzzle, with the forms that list candidates: pencil-mark grids, `.sdx`, Sukaku.

use super::SIZES;
use super::collect::{entries_beyond, is_empty};
use super::signs::{Alphabet, Content};
use super::text::{characters, is_blank};
use crate::bits::{Sign, SignSet};
use crate::geometry::Geometry;
use crate::layout::Layout;
use crate::puzzle::{Puzzle, read_sign_sets, read_signs, write_sign_sets, write_signs};

/// What a lone sign means among groups of candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lone {
    /// As in `.sdx`.
    Fixed,
    /// As in a pencil-mark grid, where it may be a last candidate.
    FixedUnlessListed,
}

/// Reads the cells of a grid, or says in a clause which one is wrong.
pub fn read_cells(size: usize, cells: &[&str], lone: Lone) -> Result<Puzzle, String> {
    let alphabet = Alphabet::infer(size, cells);
    let read = |decorated| -> Result<Vec<Content>, String> {
        let content = |(i, cell): (usize, &&str)| {
            alphabet.read(cell, decorated).ok_or_else(|| alphabet.not_a_sign(i, cell))
        };
        cells.iter().enumerate().map(content).collect()
    };
    let is_group = |content: &Content| matches!(content, Content::Group(_));
    let contents = read(true)?;
    let Some(first_group) = contents.iter().position(is_group) else {
        return Ok(puzzle_of(&alphabet, &read(false)?, lone));
    };
    // A few groups among blanks are slips of the finger, not pencil marks.
    if contents.contains(&Content::Blank) && contents.iter().filter(|c| is_group(c)).count() < size
    {
        return Err(alphabet.not_a_sign(first_group, cells[first_group]));
    }
    Ok(puzzle_of(&alphabet, &contents, lone))
}

/// Reads N characters a cell, where each sign has its own slot.
pub fn read_sukaku(run: &str) -> Option<Puzzle> {
    let size = SIZES.into_iter().find(|size| size.pow(3) == run.len())?;
    let slots: Vec<&str> = characters(run).collect();
    let alphabet = Alphabet::infer(size, &slots);
    let mut contents = Vec::new();
    for cell in slots.chunks(size) {
        let mut group = SignSet::EMPTY;
        for (slot, name) in (1..).zip(cell) {
            match alphabet.sign(name) {
                // 64 characters are an 8x8 grid unless every sign stands in its slot.
                Some(sign) if size == 4 && sign != slot => return None,
                Some(sign) => group = group.with(sign),
                None if name.starts_with(is_blank) => {}
                None => return None,
            }
        }
        contents.push(group.only().map_or(Content::Group(group), Content::One));
    }
    let bare = contents.iter().filter(|&&cell| cell == Content::Group(SignSet::EMPTY)).count();
    if size == 4 && bare > 7 {
        return None;
    }
    Some(puzzle_of(&alphabet, &contents, Lone::FixedUnlessListed))
}

/// A Sukaku that was written a row a line has been read as nine puzzles: this makes it one.
pub fn join_sukaku_rows(puzzles: &mut Vec<Puzzle>) {
    let is_sukaku_row = |puzzle: &Puzzle| {
        let in_slot = |(i, cell): (usize, u8)| cell == b'.' || cell == b'1' + (i % 9) as u8;
        let cells = puzzle.givens.as_bytes();
        cells.len() == 81
            && puzzle.givens.bytes().enumerate().all(in_slot)
            && cells.chunks(9).all(|slots| slots != b".........")
    };
    let Some(first) = puzzles.len().checked_sub(9) else { return };
    if puzzles[first..].iter().all(is_sukaku_row) {
        let run: String = puzzles[first..].iter().map(|row| row.givens.as_str()).collect();
        if let Some(sukaku) = read_sukaku(&run) {
            puzzles.truncate(first);
            puzzles.push(sukaku);
        }
    }
}

/// Whether the candidates of `marks` leave just the given in each clue's cell of `puzzle`.
pub fn agree(marks: &Puzzle, puzzle: &Puzzle) -> bool {
    let size = puzzle.givens.len().isqrt();
    let groups = read_sign_sets("", marks.candidates.as_deref().unwrap_or_default(), size);
    let (Ok(groups), Ok(givens)) = (groups, read_signs("", &puzzle.givens, size)) else {
        return false;
    };
    let holds = |(group, given): (&SignSet, Sign)| given == 0 || group.only() == Some(given);
    !is_empty(puzzle) && groups.iter().zip(givens).all(holds)
}

fn puzzle_of(alphabet: &Alphabet, contents: &[Content], lone: Lone) -> Puzzle {
    let size = alphabet.size();
    let layout = Layout::new(size);
    let has_groups = contents.iter().any(|content| matches!(content, Content::Group(_)));
    let has_entries = contents.iter().any(|content| matches!(content, Content::Entry(_)));
    let peers_count = has_groups && !has_entries && lone == Lone::FixedUnlessListed;
    let geometry = peers_count.then(|| Geometry::new(&layout).ok()).flatten();
    let is_listed = |cell: usize, sign: Sign| {
        let lists = |peer| matches!(contents[peer], Content::Group(group) if group.contains(sign));
        geometry.as_ref().is_some_and(|geometry| geometry.peers(cell).iter().any(lists))
    };
    let (mut givens, mut entries) = (vec![0; contents.len()], vec![0; contents.len()]);
    let mut groups = vec![SignSet::all(size); contents.len()];
    for (cell, &content) in contents.iter().enumerate() {
        match content {
            Content::Blank => {}
            Content::Group(group) => groups[cell] = group,
            Content::Entry(sign) => (entries[cell], groups[cell]) = (sign, SignSet::single(sign)),
            Content::One(sign) => {
                givens[cell] = if is_listed(cell, sign) { 0 } else { sign };
                groups[cell] = SignSet::single(sign);
            }
        }
    }
    let mut puzzle = Puzzle::from_signs(&layout, &givens);
    puzzle.entries =
        has_entries.then(|| entries_beyond(&write_signs(&entries), &puzzle.givens)).flatten();
    puzzle.candidates = has_groups.then(|| write_sign_sets(&groups, size));
    puzzle.signs = alphabet.own_names();
    puzzle
}
