// The boundary of any set of cells, as a path just inside it.

import type { Metrics } from "./metrics.ts";
import { type Path, rounded, together } from "./pen.ts";

/** Clockwise from east, as steps in columns and rows. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

const stepOf = (heading: number) => HEADINGS[heading % 4] ?? HEADINGS[0];

/** A turn of the boundary at a crossing of grid lines, and the way from there into the cells. */
interface Corner {
  column: number;
  row: number;
  inward: [number, number];
}

/** Walks round each part of the set, and each hole, with the cells on the right hand. */
function boundaries(cells: readonly number[], size: number): Corner[][] {
  const members = new Set(cells);
  const has = (column: number, row: number) =>
    column >= 0 && column < size && members.has(row * size + column);
  const key = (column: number, row: number, heading: number) =>
    (row * (size + 1) + column) * 4 + heading;
  const edges = new Set<number>();
  for (const cell of members) {
    const [column, row] = [cell % size, Math.floor(cell / size)];
    if (!has(column, row - 1)) edges.add(key(column, row, 0));
    if (!has(column + 1, row)) edges.add(key(column + 1, row, 1));
    if (!has(column, row + 1)) edges.add(key(column + 1, row + 1, 2));
    if (!has(column - 1, row)) edges.add(key(column, row + 1, 3));
  }
  const unwalked = new Set(edges);
  const loops: Corner[][] = [];
  for (const first of unwalked) {
    const loop: Corner[] = [];
    let [column, row] = [(first >> 2) % (size + 1), Math.floor((first >> 2) / (size + 1))];
    let heading = first % 4;
    while (unwalked.delete(key(column, row, heading))) {
      column += stepOf(heading)[0];
      row += stepOf(heading)[1];
      // Turning right first keeps cells that touch only at a corner apart.
      const turns = [1, 0, 3].map((turn) => (heading + turn) % 4);
      const next = turns.find((turn) => edges.has(key(column, row, turn))) ?? heading;
      const [before, after] = [stepOf(heading + 1), stepOf(next + 1)];
      if (next !== heading) {
        loop.push({ column, row, inward: [before[0] + after[0], before[1] + after[1]] });
      }
      heading = next;
    }
    loops.push(loop);
  }
  return loops;
}

export function outline(
  cells: readonly number[],
  metrics: Metrics,
  inset: number,
  radius: number,
): Path {
  const place = ({ column, row, inward }: Corner) => ({
    x: metrics.edge(column) + inward[0] * inset,
    y: metrics.edge(row) + inward[1] * inset,
  });
  return together(boundaries(cells, metrics.size).map((loop) => rounded(loop.map(place), radius)));
}
