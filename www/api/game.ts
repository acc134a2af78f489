// The public `Game`.

import type { CoreGame } from "../core/wasm.js";
import type { Game, Player, Score } from "./types.js";

/** Runtimes that lack `Symbol.dispose` get the one that `using` is compiled to look for. */
export const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** The glue would turn `"3"` into node 3 and `null` into node 0. NaN is no node. */
export function asNode(value: unknown): number {
  return typeof value === "number" ? value : Number.NaN;
}

export class OpenGame implements Game {
  #game: CoreGame | null;
  readonly #freed: () => Error;

  constructor(game: CoreGame, freed: () => Error) {
    this.#game = game;
    this.#freed = freed;
  }

  get #core(): CoreGame {
    if (!this.#game) throw this.#freed();
    return this.#game;
  }

  get turn(): Player | null {
    return this.#core.standing().turn;
  }

  get moves(): number[] {
    return Array.from(this.#core.moves());
  }

  owner(node: number): Player | null {
    return this.#core.owner(asNode(node)) ?? null;
  }

  legalMoves(): number[] {
    return Array.from(this.#core.legal());
  }

  bestMoves(): number[] {
    return Array.from(this.#core.best());
  }

  move(node: number): void {
    this.#core.play(asNode(node));
  }

  undo(): void {
    this.#core.undo();
  }

  score(): Score {
    return this.#core.standing().score;
  }

  forecast(): Score {
    return this.#core.standing().forecast;
  }

  free(): void {
    this.#game?.free();
    this.#game = null;
  }

  [DISPOSE](): void {
    this.free();
  }
}
