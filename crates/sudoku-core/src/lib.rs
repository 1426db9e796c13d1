//! Sudoku rules that explain themselves.
