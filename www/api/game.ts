// The public `Game`.

import type { Game, Player, Score } from "./types.js";
import type { CoreGame } from "./wasm.js";

/** The glue would turn `"3"` into node 3 and `null` into node 0. NaN is no node. */
export function asNode(value: unknown): number {
  return typeof value === "number" ? value : Number.NaN;
}

export class OpenGame implements Game {
  readonly #core: () => CoreGame;

  /** `core` throws once the game's tree has been freed. */
  constructor(core: () => CoreGame) {
    this.#core = core;
  }

  #standing(): [turn: Player | null, score: Score, forecast: Score] {
    return this.#core().standing();
  }

  get turn(): Player | null {
    return this.#standing()[0];
  }

  get moves(): number[] {
    return Array.from(this.#core().moves());
  }

  owner(node: number): Player | null {
    return this.#core().owner(asNode(node));
  }

  legalMoves(): number[] {
    return Array.from(this.#core().legal());
  }

  bestMoves(): number[] {
    return Array.from(this.#core().best());
  }

  move(node: number): void {
    this.#core().play(asNode(node));
  }

  undo(): void {
    this.#core().undo();
  }

  score(): Score {
    return this.#standing()[1];
  }

  forecast(): Score {
    return this.#standing()[2];
  }
}
