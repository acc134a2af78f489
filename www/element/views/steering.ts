// The strip under a picture that is too dense to read at once: go to a node, zoom and fit.

import { html } from "lit";
import { onEnter } from "../keys.js";
import { button, type Context, type Markup } from "./controls.js";

export function steering(context: Context): Markup {
  const { goTo, help } = context.words.stage;
  return html`<div class="steering row">
    <input placeholder=${goTo} aria-label=${goTo} enterkeyhint="go" autocomplete="off" @keydown=${onEnter(({ value }) => context.send({ goTo: value }))} />
    <span class="help label">${help}</span>
    ${button(context, "zoom-out", { icon: "minus" })} ${button(context, "zoom-in", { icon: "plus" })} ${button(context, "fit")}
  </div>`;
}
