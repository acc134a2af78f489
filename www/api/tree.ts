// The public `Tree`.

import type { Region } from "../core/generated/types.js";
import { asNode, toNumbers, toUtf8 } from "../core/input.js";
import { toSettings } from "../core/settings.js";
import { nextTask } from "../core/slices.js";
import { CoreTree, checkLength, start } from "../core/wasm.js";
import { langOf, wordsOfStart } from "../words/index.js";
import { publicGame } from "./game.js";
import { DISPOSE, guarded, Handle } from "./handle.js";
import type * as Api from "./types.js";

/** Reads a tree from text in any notation, or from an array with `null` for gaps. */
export async function parseTree(input: Api.TreeInput, options?: Api.ParseOptions): Promise<Api.Tree> {
  const lang = langOf(options?.lang);
  await start(lang);
  if (typeof input !== "string" && !Array.isArray(input)) {
    const place = { start: 0, end: 0, line: 1, column: 1 };
    throw Object.assign(new Error(wordsOfStart(lang).notAnInput), { code: "syntax", ...place });
  }
  const given = toSettings({ notation: options?.notation, lang: options?.lang });
  guarded(() => checkLength(input.length, given), lang);
  const read = (): CoreTree =>
    typeof input === "string"
      ? CoreTree.read(toUtf8(input), given)
      : CoreTree.readArray(toNumbers(input), given);
  const tree = new Handle(guarded(read, lang), lang);
  const facts = tree.use((core) => core.facts());
  // With its methods on a prototype, a tree logs and clones as its facts alone.
  return Object.assign(Object.create(methodsOf(tree, facts.size)), facts);
}

/** @internal A tree, with what only the command line asks of it. */
export interface ParsedTree extends Api.Tree {
  /** What was taken from the text, unless that was a plain test case. */
  taken(): string | undefined;
}

function methodsOf(tree: Handle<CoreTree>, size: number): Omit<ParsedTree, "size" | "x" | "notes" | "span"> {
  return {
    toString: () => tree.use((core) => core.text()),
    taken: () => tree.use((core) => core.taken()),
    solve: (x) => tree.use((core) => core.solve(asNode(x))),
    centroids: () => Array.from(tree.use((core) => core.centroids())),
    mistakes: (x) => tree.use((core) => core.mistakes(asNode(x))),
    play: (x, y) => publicGame(tree.child((core) => core.play(asNode(x), asNode(y)))),
    free: () => tree.free(),
    [DISPOSE]: () => tree.free(),

    nodes() {
      const numbers = tree.use((core) => core.nodes());
      return Array.from({ length: size }, (_, row) => {
        const field = (index: number): number => numbers[6 * row + index] ?? 0;
        const value = field(0);
        const neighbour = (index: number): number | null => (field(index) === value ? null : field(index));
        return {
          value,
          parent: neighbour(1),
          left: neighbour(2),
          right: neighbour(3),
          depth: field(4),
          column: field(5),
        };
      });
    },

    regions(x) {
      const list = (region: Region): number[] =>
        Array.from(tree.use((core) => core.region(asNode(x), region)));
      return { left: list("left"), right: list("right"), parent: list("parent") };
    },

    replies(x) {
      const pairs = tree.use((core) => core.replies(asNode(x)));
      return Array.from({ length: size - 1 }, (_, row) => {
        const y = pairs[2 * row] ?? 0;
        const blue = pairs[2 * row + 1] ?? 0;
        return { y, red: size - blue, blue };
      });
    },

    slips(x, counts) {
      const { left, right, parent } = counts ?? {};
      return tree.use((core) => core.slips(asNode(x), asNode(left), asNode(right), asNode(parent)));
    },

    async bruteForce(x, options) {
      const search = tree.child((core) => core.search(asNode(x)));
      try {
        for (;;) {
          options?.signal?.throwIfAborted();
          const { progress, result } = search.use((core) => core.slice());
          options?.onProgress?.(progress);
          options?.signal?.throwIfAborted();
          if (result) return result;
          await nextTask();
        }
      } finally {
        search.free();
      }
    },

    toSvg(state) {
      const settings = toSettings({ ...state, notation: null });
      return tree.use((core) => core.svg(settings, Boolean(state?.animate)));
    },
  };
}
