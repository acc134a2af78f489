// Registers the elements. It needs a DOM, and is harmless when another copy has got there first.

import { TreeColoringCue } from "./cue.js";
import { TreeColoringGame } from "./element.js";

if (!customElements.get("tree-coloring-game")) {
  customElements.define("tree-coloring-game", TreeColoringGame);
  customElements.define("tree-coloring-cue", TreeColoringCue);
}
