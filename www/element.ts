// The package's `element` entry: defines <tree-coloring-game>, and is harmless without a DOM.

import type { TreeColoringGameElement } from "./element/types.js";

export type * from "./element/types.js";

declare global {
  interface HTMLElementTagNameMap {
    "tree-coloring-game": TreeColoringGameElement;
  }
}

// Some hosts run the script twice.
if (typeof customElements !== "undefined" && !customElements.get("tree-coloring-game")) {
  // lit-html touches the DOM as it loads. The bundler turns `require` into a lazy call, where `import()` would
  // define the element too late for the script that follows.
  const { TreeColoringGame }: typeof import("./element/element.js") = require("./element/element.js");
  customElements.define("tree-coloring-game", TreeColoringGame);
}
