//! The `sudoku` crate's count, with as little around it as a wasm module can have.

use std::sync::Mutex;

use sudoku::Sudoku;

static TEXT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes room for the lines, and says where to write them.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    let mut text = TEXT.lock().expect("there is one thread");
    text.resize(length, 0);
    text.as_mut_ptr()
}

/// The sum of the lines' solutions, each counted up to `limit`.
#[unsafe(no_mangle)]
pub extern "C" fn count(limit: usize) -> usize {
    let text = TEXT.lock().expect("there is one thread");
    let lines = str::from_utf8(&text).expect("the lines are ASCII").lines();
    let puzzles = lines.map(|line| Sudoku::from_str_line(line).expect("each line is a puzzle"));
    puzzles.map(|puzzle| puzzle.solutions_count_up_to(limit)).sum()
}
