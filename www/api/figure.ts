// The core's figure, typed: state in, reports and scenes out. Whoever makes one frees it.

import type { Reading } from "./reading.js";
import type { Report } from "./report.js";
import type { Point, Scene } from "./scene.js";
import type { FullState } from "./types.js";
import { CoreFigure, CoreSearch } from "./wasm.js";

export type Action = "pick" | "undo" | "restart" | "play-out";
export type Direction = "up" | "down" | "left" | "right";
export type Position = Pick<FullState, "x" | "y" | "moves">;

/** What the reader is pointing at. */
export interface Attention {
  cursor: number | null;
  hovered: number | null;
  hinted: number | null;
  isEditing: boolean;
}

export class Figure {
  readonly #core: CoreFigure;

  constructor(reading: Reading) {
    this.#core = new CoreFigure(reading.core);
  }

  set({ x, mode, overlay, predict, side, y, moves, step }: FullState): void {
    this.#core.set(
      x,
      mode,
      overlay,
      predict,
      side,
      y === "none" ? Number.NaN : y,
      new Float64Array(moves),
      step,
    );
  }

  act(action: Action, node = 0): void {
    this.#core.act(action, node);
  }

  /** The game as it now stands, with the opponent's answers. */
  position(): Position {
    const [x, y]: [number | null, number | null] = this.#core.openings();
    return { x, y: Number.isNaN(y) ? "none" : y, moves: Array.from(this.#core.moves()) };
  }

  attend({ cursor, hovered, hinted, isEditing }: Attention): void {
    this.#core.attend(cursor, hovered, hinted, isEditing);
  }

  report(): Report {
    return this.#core.report();
  }

  scene(): Scene {
    return this.#core.scene();
  }

  svg(isDark: boolean): string {
    return this.#core.svg(isDark);
  }

  /** The node that the figure is now about. */
  focus(): number {
    return this.#core.focus();
  }

  neighbour(node: number, direction: Direction): number | null {
    return this.#core.neighbour(node, direction) ?? null;
  }

  /** Searches for a few milliseconds, and says whether nothing is left to search. */
  search(): boolean {
    return this.#core.search();
  }

  resize(width: number, height: number): void {
    this.#core.resize(width, height);
  }

  /** Drags the picture, then magnifies it about a point. */
  steer(by: Point, factor: number, about: Point): void {
    this.#core.steer(by.x, by.y, factor, about.x, about.y);
  }

  fit(): void {
    this.#core.fit();
  }

  /** Plans a flight to a node; `fly` then moves along it, from time 0 to 1. */
  aim(node: number): void {
    this.#core.aim(node);
  }

  fly(time: number): void {
    this.#core.fly(time);
  }

  free(): void {
    this.#core.free();
  }
}

let growth: { n: number; games: number }[] | undefined;

/** Games played on small complete trees, found once by playing them. The next size would take a visible pause. */
export function bruteForceGrowth(): { n: number; games: number }[] {
  growth ??= [3, 5, 7, 9, 11, 13].map((n) => ({ n, games: CoreSearch.growth(n) ?? 0 }));
  return growth;
}
