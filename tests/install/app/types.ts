import { parseTree, type Solution } from "tree-coloring-game";
import "tree-coloring-game/element";

const tree = await parseTree([1, 2, 3, null, 4]);
tree.solve(2) satisfies Solution;

const widget = document.createElement("tree-coloring-game");
widget.tree = [1, 2, 3];
widget.addEventListener("statechange", (event) => event.detail.x satisfies number | null);

// Each of these would pass if the types had fallen back to `any`.
// @ts-expect-error: a node is a number
tree.solve("2");
// @ts-expect-error: there is no such mode
widget.mode = "quiz";
// @ts-expect-error: it is read-only
widget.solution = null;
