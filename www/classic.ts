// The classic script: the element, and the API as `window.TreeColoringGame`.
// The build wraps it, so that it does nothing without a DOM or when a host runs it a second time.

import "./element/define.js";
import { parseTree } from "./index.js";

declare global {
  var TreeColoringGame: { parseTree: typeof parseTree };
}

globalThis.TreeColoringGame = { parseTree };
