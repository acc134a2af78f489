// "Take x out": a click on the figure itself does what the words above it do, and a second one puts x back.

import { toAttributes } from "../core/settings.js";
import type { MainWidget } from "./address.js";
import { find } from "./dom.js";

export function setUpTakingOut(): void {
  const figure = find("tree-coloring-game", "#cut") as MainWidget;
  figure.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    const cue = document.getElementById(figure.apart ? "put-back" : "take-out");
    const texts = { show: cue?.getAttribute("show"), apart: cue?.getAttribute("apart") };
    figure.act({ followCue: toAttributes(texts) });
  });
}
