// The classic script: the element, and the API as `window.TreeColoringGame`.

import "./element.js";
import { parseTree } from "./index.js";

declare global {
  var TreeColoringGame: { parseTree: typeof parseTree };
}

// A second copy of the script must not start a second wasm instance.
globalThis.TreeColoringGame ??= { parseTree };
