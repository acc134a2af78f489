// The classic script: the elements, and the API as `window.TreeColoringGame`.

import { parseTree } from "./index.js";

declare global {
  var TreeColoringGame: { parseTree: typeof parseTree };
}

// Some hosts run a script twice, or without a DOM. The bundler turns `require` into a lazy call.
if (globalThis.document && !globalThis.TreeColoringGame) {
  globalThis.TreeColoringGame = { parseTree };
  require("./element/define.js");
}
