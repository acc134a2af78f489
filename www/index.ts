// The package's main entry: the JavaScript API. Importing it has no side effects.

export { parseTree } from "./api/tree.js";
export type * from "./api/types.js";
