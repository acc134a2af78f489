// A click on a still picture's node, before the widget's script has come. It is marked at once, and made later.

import type { MainWidget } from "./widget.js";

export function markEarlyClicks(): void {
  document.addEventListener("click", ({ target }) => {
    const node = (target as Element).closest("[data-node]");
    if (!node) return;
    node.closest("tree-coloring-game")?.querySelector(".clicked")?.classList.remove("clicked");
    node.classList.add("clicked");
  });
}

/** A still picture stays until its figure is drawn, so a click can come until then. */
export async function makeEarlyClick(figure: MainWidget): Promise<void> {
  await figure.updateComplete;
  const clicked = figure.querySelector<SVGElement>(".clicked");
  if (!clicked) return;
  clicked.classList.remove("clicked");
  figure.act({ tap: { at: { x: 0, y: 0 }, node: Number(clicked.dataset.node), isRepeat: false } });
}
