import { parseTree } from "tree-coloring-game";
import "tree-coloring-game/element";

document.addEventListener("statechange", async ({ detail: { tree, x } }) => {
  const { bestY } = (await parseTree(tree)).solve(x);
  document.querySelector("output").textContent = `x = ${x}, best y = ${bestY}`;
});
