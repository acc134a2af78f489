// Registers the element. It needs a DOM, and is harmless when another copy has got there first.

import { TreeColoringGame } from "./element.js";

if (!customElements.get("tree-coloring-game")) customElements.define("tree-coloring-game", TreeColoringGame);
