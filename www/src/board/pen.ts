// The few strokes that every layer of the board is made of.

import type { Metrics, Point } from "./metrics.ts";
import { type ColourName, type Palette, SANS } from "./palette.ts";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Stroke {
  width: number;
  alpha?: number;
  /** Lengths, in widths of the line. */
  dash?: readonly number[];
}

export interface Lettering {
  height: number;
  /** The widest that the text may be. */
  room: number;
  style?: string;
  family?: string;
}

/** Half the height of a figure, as a share of the font's size. */
const FIGURE_MIDDLE = 0.355;

export class Pen {
  readonly context: Context;
  readonly metrics: Metrics;
  readonly #palette: Palette;
  #font = "";
  /** Scales the opacity of all that is drawn, for dimmed shapes. */
  strength = 1;

  constructor(context: Context, metrics: Metrics, palette: Palette) {
    this.context = context;
    this.metrics = metrics;
    this.#palette = palette;
  }

  fill(path: Path2D, colour: ColourName, alpha = 1): void {
    this.#dip(colour, alpha);
    this.context.fill(path);
  }

  wash(cells: Iterable<number>, colour: ColourName, alpha: number): void {
    this.#dip(colour, alpha);
    for (const cell of cells) this.context.fillRect(...this.metrics.box(cell));
  }

  stroke(path: Path2D, colour: ColourName, { width, alpha = 1, dash = [] }: Stroke): void {
    const { context } = this;
    context.globalAlpha = alpha * this.strength;
    context.strokeStyle = this.#palette[colour];
    context.lineWidth = width;
    context.lineCap = "round";
    context.lineJoin = "round";
    context.setLineDash(dash.map((length) => length * width));
    context.stroke(path);
  }

  write(text: string, { x, y }: Point, colour: ColourName, lettering: Lettering): void {
    const { room, style = "400", family = SANS } = lettering;
    const height = lettering.height * (text.length > 1 ? 0.86 : 1);
    const font = `${style} ${height.toFixed(1)}px ${family}`;
    if (font !== this.#font) {
      this.#font = font;
      this.context.font = font;
    }
    this.#dip(colour, 1);
    this.context.textAlign = "center";
    this.context.textBaseline = "alphabetic";
    this.context.fillText(text, x, Math.round(y + height * FIGURE_MIDDLE), room);
  }

  #dip(colour: ColourName, alpha: number): void {
    this.context.globalAlpha = alpha * this.strength;
    this.context.fillStyle = this.#palette[colour];
  }
}

export function circle({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function square({ x, y }: Point, half: number): Path2D {
  const path = new Path2D();
  path.roundRect(x - half, y - half, 2 * half, 2 * half, half * 0.3);
  return path;
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function polygon(points: readonly Point[]): Path2D {
  const path = polyline(points);
  path.closePath();
  return path;
}

export const toward = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});

/** A regular polygon with a corner at the top. */
export function regular(centre: Point, radius: number, corners: number): Path2D {
  const corner = (_: unknown, index: number) =>
    toward(centre, (index / corners - 0.25) * 2 * Math.PI, radius);
  return polygon(Array.from({ length: corners }, corner));
}

/** A stroke through a point: rising for a slope of 1, falling for -1. */
export function slash({ x, y }: Point, half: number, slope: 1 | -1): Path2D {
  return polyline([
    { x: x - half, y: y + half * slope },
    { x: x + half, y: y - half * slope },
  ]);
}
