// The package's main entry: the JavaScript API. Importing it has no side effects.

import { openTree } from "./api/tree.js";
import type { ParseOptions, Tree, TreeInput } from "./api/types.js";

export type * from "./api/types.js";

/** Reads a tree from text in any notation, or from an array with `null` for gaps. */
export function parseTree(input: TreeInput, options?: ParseOptions): Promise<Tree> {
  return openTree(input, { notation: options?.notation, lang: options?.lang });
}
