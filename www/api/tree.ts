// The public `Tree`.

import { failure } from "./errors.js";
import { Figure } from "./figure.js";
import { asNode, OpenGame } from "./game.js";
import { Reading } from "./reading.js";
import { nextTask } from "./slices.js";
import { readState, readValue, writeState } from "./state.js";
import type * as Api from "./types.js";
import { CoreGame, CoreSearch, type CoreTree, start } from "./wasm.js";

type Slice = [games: number, finished: [y: number, blue: number][], result: [Api.Winner, number] | null];

/** Runtimes that lack `Symbol.dispose` get the one that `using` is compiled to look for. */
const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

export async function openTree(input: Api.TreeInput, notation: Api.Notation | null): Promise<Api.Tree> {
  await start();
  return new OpenTree(Reading.of(input, { notation: readValue("notation", notation?.toString()) }));
}

class OpenTree implements Api.Tree {
  readonly size: number;
  readonly x: number | null;
  readonly notes: Api.Note[];
  #reading: Reading | null;
  readonly #games = new Set<WeakRef<CoreGame>>();

  constructor(reading: Reading) {
    this.#reading = reading;
    this.size = reading.facts.size;
    this.x = reading.facts.x;
    this.notes = reading.facts.notes.map(({ code, message }) => ({ code, message }));
  }

  #alive(): Reading {
    if (!this.#reading) throw failure("freed", "This tree has been freed. Parse it again.");
    return this.#reading;
  }

  get #core(): CoreTree {
    return this.#alive().core;
  }

  toString(): string {
    return this.#core.text();
  }

  solve(x: number): Api.Solution {
    return this.#alive().solve(asNode(x));
  }

  regions(x: number): ReturnType<Api.Tree["regions"]> {
    const { left, right } = this.solve(x);
    const values = this.#core.regions(x);
    const list = (from: number, to?: number): number[] => Array.from(values.subarray(from, to));
    return { left: list(0, left), right: list(left, left + right), parent: list(left + right) };
  }

  centroids(): number[] {
    return Array.from(this.#core.centroids());
  }

  replies(x: number): ReturnType<Api.Tree["replies"]> {
    const triples = this.#core.replies(asNode(x));
    const at = (index: number): number => triples[index] ?? 0;
    return Array.from({ length: this.size - 1 }, (_, row) => ({
      y: at(3 * row),
      red: at(3 * row + 1),
      blue: at(3 * row + 2),
    }));
  }

  play(x: number, y: number): Api.Game {
    const game = new CoreGame(this.#core, asNode(x), asNode(y));
    this.#games.add(new WeakRef(game));
    return new OpenGame(() => this.#alive() && game);
  }

  async bruteForce(x: number, options?: Api.BruteForceOptions): Promise<Api.BruteForceResult> {
    const search = new CoreSearch(this.#core, asNode(x));
    try {
      for (;;) {
        options?.signal?.throwIfAborted();
        this.#alive();
        const [games, finished, result]: Slice = search.slice();
        options?.onProgress?.({ games, finished: finished.map(([y, blue]) => ({ y, blue })) });
        options?.signal?.throwIfAborted();
        if (result) return { winner: result[0], blue: result[1], games };
        await nextTask();
      }
    } finally {
      search.free();
    }
  }

  toSvg(given?: Api.State): string {
    const reading = this.#alive();
    const { state, problem } = readState(writeState({ ...given, tree: null, notation: null }));
    if (problem) throw problem;
    const figure = new Figure(reading);
    try {
      figure.set({ ...state, x: state.x ?? this.x });
      return figure.svg(state.theme === "dark");
    } finally {
      figure.free();
    }
  }

  free(): void {
    for (const game of this.#games) game.deref()?.free();
    this.#games.clear();
    this.#reading?.free();
    this.#reading = null;
  }

  [DISPOSE](): void {
    this.free();
  }
}
