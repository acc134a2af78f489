// The public `Game`.

import type { Setting } from "../core/generated/types.js";
import { type CoreGame, guarded } from "../core/wasm.js";
import type { Game, Player, Score } from "./types.js";

/** Runtimes that lack `Symbol.dispose` get the one that `using` is compiled to look for. */
export const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** The glue would turn `"3"` into node 3 and `null` into node 0. NaN is no node. */
export function asNode(value: unknown): number {
  return typeof value === "number" ? value : Number.NaN;
}

/** Takes a game that was never freed out of its tree's set, once it has been collected. */
const onCollected = new FinalizationRegistry<() => void>((forget) => forget());

export class OpenGame implements Game {
  #game: CoreGame | null;
  readonly #given: Setting[];
  readonly #freed: () => Error;
  readonly #forget: () => void;

  /** `games` are those that are freed with the tree. */
  constructor(game: CoreGame, games: Set<WeakRef<OpenGame>>, given: Setting[], freed: () => Error) {
    const reference = new WeakRef(this);
    games.add(reference);
    this.#game = game;
    this.#given = given;
    this.#freed = freed;
    this.#forget = games.delete.bind(games, reference);
    onCollected.register(this, this.#forget, this);
  }

  #use<T>(work: (core: CoreGame) => T): T {
    const game = this.#game;
    if (!game) throw this.#freed();
    return guarded(() => work(game), this.#given);
  }

  get turn(): Player | null {
    return this.#use((core) => core.status()).turn;
  }

  get moves(): number[] {
    return Array.from(this.#use((core) => core.moves()));
  }

  owner(node: number): Player | null {
    return this.#use((core) => core.owner(asNode(node))) ?? null;
  }

  legalMoves(): number[] {
    return Array.from(this.#use((core) => core.legal()));
  }

  bestMoves(): number[] {
    return Array.from(this.#use((core) => core.best()));
  }

  move(node: number): void {
    this.#use((core) => core.play(asNode(node)));
  }

  undo(): void {
    this.#use((core) => core.undo());
  }

  score(): Score {
    return this.#use((core) => core.status()).score;
  }

  forecast(): Score {
    return this.#use((core) => core.status()).forecast;
  }

  free(): void {
    this.#game?.free();
    this.#game = null;
    this.#forget();
    onCollected.unregister(this);
  }

  [DISPOSE](): void {
    this.free();
  }
}
