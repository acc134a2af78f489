// "Take x out": a click on the figure itself does what the words above it do, and a second one puts x back.

import { toAttributes } from "../core/settings.js";
import { findWidget } from "./widget.js";

export function setUpTakingOut(): void {
  const figure = findWidget("#cut");
  figure.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    const cue = document.getElementById(figure.apart ? "put-back" : "take-out");
    const texts = { show: cue?.getAttribute("show"), apart: cue?.getAttribute("apart") };
    figure.act({ followCue: toAttributes(texts) });
  });
}
