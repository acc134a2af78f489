// The classic script: the elements, and the API as `window.TreeColoringGame`.

import { parseTree, testCases } from "./index.js";

declare global {
  var TreeColoringGame: { parseTree: typeof parseTree; testCases: typeof testCases };
}

// Some hosts run a script twice, or without a DOM, and an element's id can be the global's name.
// The bundler turns `require` into a lazy call.
if (globalThis.document && !globalThis.TreeColoringGame?.parseTree) {
  globalThis.TreeColoringGame = { parseTree, testCases };
  require("./element/define.js");
}
