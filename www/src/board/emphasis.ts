// Sorts a scene's shapes into what stands out and what is dimmed, once each.

import type { Role, Shape } from "../engine/types.ts";
import type { ColourName } from "./palette.ts";
import type { Scene } from "./scene.ts";

export type Weighted<S extends Shape = Shape> = S & { strength: number; lit: boolean };
export type ShapeOf<K extends Shape["kind"]> = Weighted<Extract<Shape, { kind: K }>>;

const DIMMED = 0.3;

/** Each role has a colour, and a line of its own for those who cannot tell the colours apart. */
export const ROLES: Record<Role, { colour: ColourName; dash: readonly number[]; rank: number }> = {
  cover: { colour: "cover", dash: [3, 2.5], rank: 0 },
  base: { colour: "base", dash: [], rank: 1 },
  extra: { colour: "extra", dash: [0.1, 2.2], rank: 2 },
  off: { colour: "off", dash: [2, 2.2], rank: 3 },
  on: { colour: "on", dash: [], rank: 4 },
  remove: { colour: "error", dash: [2, 2.2], rank: 5 },
  clash: { colour: "error", dash: [], rank: 6 },
  place: { colour: "on", dash: [], rank: 7 },
};

/** In drawing order: dimmed before lit, and the conclusion last. */
export function weigh({ shapes = [], lit = [] }: Scene): Weighted[] {
  const weighted = new Map<string, Weighted>();
  const add = (shape: Shape, strength: number, isLit: boolean) =>
    weighted.set(JSON.stringify(shape), { ...shape, strength, lit: isLit });
  for (const shape of shapes) add(shape, lit.length > 0 ? DIMMED : 1, false);
  for (const shape of lit) add(shape, 1, true);
  return [...weighted.values()].sort(
    (a, b) => a.strength - b.strength || ROLES[a.role].rank - ROLES[b.role].rank,
  );
}

export function ofKind<K extends Shape["kind"]>(shapes: Weighted[], kind: K): ShapeOf<K>[] {
  return shapes.filter((shape): shape is ShapeOf<K> => shape.kind === kind);
}
