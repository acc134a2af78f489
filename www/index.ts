// The package's main entry: the JavaScript API. Importing it has no side effects.

export { testCases } from "./api/cases.js";
export { parseTree } from "./api/tree.js";
export type * from "./api/types.js";
