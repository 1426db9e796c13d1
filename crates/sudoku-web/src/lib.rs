//! The WebAssembly face of `sudoku-core`.
