// Which of the form's questions are worth asking: those whose answer changes what is shared.

import type { State } from "../../api/types.js";
import type { MainWidget } from "../widget.js";
import type { Choices } from "./form.js";
import { shareWords } from "./words.js";

/** The layers, and `apart`, that make a difference to this figure. The core is asked, by drawing it both ways. */
export function figureQuestions(widget: MainWidget): Record<string, boolean> {
  const { state } = widget;
  const draw = (change: State): string =>
    widget.files({ ...state, show: "all", apart: false, ...change }, false, false).join();
  const whole = draw({});
  // They will, once a reader of the figure has picked x.
  const isWaiting = state.mode === "regions" && state.x === null;
  const layers = Object.keys(shareWords().layers);
  const isAsked: Record<string, boolean> = {};
  for (const layer of layers) {
    const show = layers.filter((other) => other !== layer).join(" ");
    isAsked[layer] = isWaiting || draw({ show }) !== whole;
  }
  const show = Object.values(isAsked).includes(true);
  return { ...isAsked, show, apart: isWaiting || draw({ apart: true }) !== whole };
}

export function destinationQuestions(widget: MainWidget, choices: Choices): Record<string, boolean> {
  const { destination, toggles, settings } = choices;
  const isEmbedded = destination === "site" || destination === "file";
  return {
    iframe: destination === "site",
    still: destination === "site" && !toggles.includes("iframe"),
    slide: destination === "image",
    animate: destination === "image" && (widget.mode === "play" || widget.mode === "steps"),
    pair: destination === "markdown",
    controls: isEmbedded && /all|panel/.test(settings.show),
    fixed: destination !== "image",
  };
}
