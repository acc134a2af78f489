// The package's `element` entry: defines <tree-coloring-game> and its cue, and is harmless without a DOM.

import type { TreeColoringGameElement } from "./element/types.js";

export type * from "./element/types.js";

declare global {
  interface HTMLElementTagNameMap {
    "tree-coloring-game": TreeColoringGameElement;
  }
}

// Lit touches the DOM as it loads. The bundler turns `require` into a lazy call, where `import()` would
// define the element too late for the script that follows.
if (typeof customElements !== "undefined") require("./element/define.js");
