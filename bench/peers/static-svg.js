// The floor: the product's own exported picture, ready made, in which a new x only changes some fills.

import { forChanged, H, W } from "../lib/model.js";

let picture;

export async function init() {
  picture = await (await fetch("/picture.svg")).text();
}

export function show(stage, tree) {
  stage.innerHTML = picture;
  // At its own size, most of a tall tree would be off screen and never drawn.
  Object.assign(stage.firstElementChild.style, { width: `${W}px`, height: `${H}px` });
  const bodies = Array.from(tree.val.subarray(0, tree.n), (value) =>
    stage.querySelector(`[data-value="${value}"] rect`),
  );
  return (before, after) =>
    forChanged(before, after, (node, colour) => bodies[node].setAttribute("fill", colour));
}
