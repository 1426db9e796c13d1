// The entry of sudoku.js.

import { SudokuBoard } from "./sudoku-board.ts";

// A page may include the script twice.
if (!customElements.get("sudoku-board")) customElements.define("sudoku-board", SudokuBoard);
