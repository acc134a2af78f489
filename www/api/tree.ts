// The public `Tree`.

import type { Setting } from "../core/generated/types.js";
import { MAX_TEXT, toNumbers, toUtf8 } from "../core/input.js";
import { toSettings } from "../core/settings.js";
import { nextTask } from "../core/slices.js";
import { apiError, CoreTree, guarded, start } from "../core/wasm.js";
import { langOf } from "../words/index.js";
import { asNode, DISPOSE, OpenGame } from "./game.js";
import type * as Api from "./types.js";

export async function openTree(input: Api.TreeInput, options: Api.ParseOptions): Promise<Api.Tree> {
  await start(langOf(options.lang));
  const given = toSettings(options);
  if (typeof input !== "string" && !Array.isArray(input)) throw apiError("notAnInput", given);
  if (input.length > MAX_TEXT) throw apiError({ tooLarge: input.length }, given);
  const read = (): CoreTree =>
    typeof input === "string"
      ? CoreTree.read(toUtf8(input), given)
      : CoreTree.readArray(toNumbers(input), given);
  return new OpenTree(guarded(read, given), given);
}

class OpenTree implements Api.Tree {
  readonly size: number;
  readonly x: number | null;
  readonly notes: Api.Note[];
  readonly span: Api.Span;
  #tree: CoreTree | null;
  readonly #given: Setting[];
  readonly #games = new Set<WeakRef<OpenGame>>();

  constructor(tree: CoreTree, given: Setting[]) {
    this.#tree = tree;
    this.#given = given;
    ({ size: this.size, x: this.x, notes: this.notes, span: this.span } = tree.facts());
  }

  #use<T>(work: (core: CoreTree) => T): T {
    const tree = this.#tree;
    if (!tree) throw apiError("treeFreed", this.#given);
    return guarded(() => work(tree), this.#given);
  }

  toString(): string {
    return this.#use((core) => core.text());
  }

  solve(x: number): Api.Solution {
    return this.#use((core) => core.solve(asNode(x)));
  }

  regions(x: number): ReturnType<Api.Tree["regions"]> {
    const list = (region: number): number[] =>
      Array.from(this.#use((core) => core.region(asNode(x), region)));
    return { left: list(0), right: list(1), parent: list(2) };
  }

  centroids(): number[] {
    return Array.from(this.#use((core) => core.centroids()));
  }

  replies(x: number): ReturnType<Api.Tree["replies"]> {
    const pairs = this.#use((core) => core.replies(asNode(x)));
    return Array.from({ length: this.size - 1 }, (_, row) => {
      const [y, blue] = [pairs[2 * row] ?? 0, pairs[2 * row + 1] ?? 0];
      return { y, red: this.size - blue, blue };
    });
  }

  mistakes(x: number): Api.Note[] {
    return this.#use((core) => core.mistakes(asNode(x)));
  }

  slips(x: number, counts: Parameters<Api.Tree["slips"]>[1]): Api.Note[] {
    const { left, right, parent } = counts ?? {};
    return this.#use((core) => core.slips(asNode(x), asNode(left), asNode(right), asNode(parent)));
  }

  play(x: number, y: number): Api.Game {
    const freed = (): Error => apiError(this.#tree ? "gameFreed" : "treeFreed", this.#given);
    return new OpenGame(
      this.#use((core) => core.play(asNode(x), asNode(y))),
      this.#games,
      this.#given,
      freed,
    );
  }

  async bruteForce(x: number, options?: Api.BruteForceOptions): Promise<Api.BruteForceResult> {
    const search = this.#use((core) => core.search(asNode(x)));
    try {
      for (;;) {
        options?.signal?.throwIfAborted();
        if (!this.#tree) throw apiError("treeFreed", this.#given);
        const { progress, result } = guarded(() => search.slice(), this.#given);
        options?.onProgress?.(progress);
        options?.signal?.throwIfAborted();
        if (result) return result;
        await nextTask();
      }
    } finally {
      search.free();
    }
  }

  toSvg(state?: Api.State & { animate?: boolean }): string {
    return this.#use((core) =>
      core.svg(toSettings({ ...state, tree: null, notation: null }), Boolean(state?.animate)),
    );
  }

  free(): void {
    for (const game of this.#games) game.deref()?.free();
    this.#tree?.free();
    this.#tree = null;
  }

  [DISPOSE](): void {
    this.free();
  }
}
