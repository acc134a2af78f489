// The package's main entry: the JavaScript API. Importing it has no side effects.

import { openTree } from "./api/tree.js";
import type { Notation, Tree, TreeInput } from "./api/types.js";

export type * from "./api/types.js";

/** Reads a tree from text in any notation, or from an array with `null` for gaps. */
export function parseTree(input: TreeInput, options?: { notation?: Notation | null }): Promise<Tree> {
  return openTree(input, options?.notation ?? null);
}
