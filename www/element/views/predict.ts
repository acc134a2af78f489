// A question's panel: the question, the game that tests an answer, and the ways on.

import { html, nothing } from "lit";
import type { Panel, PanelView } from "../../core/generated/types.js";
import { button, type Context, type Markup, offer } from "./controls.js";
import { legend, sentences } from "./messages.js";
import { territories } from "./play.js";

export function predictView(context: Context, view: PanelView): Markup {
  const { panel } = view.report;
  const isSolved = panel.kind === "outcome" && panel.correct;
  const another = offer(context, "quiz", {
    label: context.words.predict.another,
    kind: isSolved ? "primary" : "",
  });
  const endQuiz = offer(context, "end-quiz");
  const score = panel.kind === "outcome" && panel.score;
  return html`${sentences(context, view)}
    ${score ? html`<div class="scores">${territories(context, score)}</div>` : nothing}
    ${predictButtons(context, panel)} ${panel.kind === "question" ? legend(view.report.legend) : nothing}
    ${another === nothing ? nothing : html`<div class="row spread last">${another} ${endQuiz}</div>`}`;
}

export function predictButtons(context: Context, panel: Panel): Markup {
  if (panel.kind === "question")
    return html`<div class="row">${button(context, "none-wins")} ${help(context)}</div>`;
  if (panel.kind !== "outcome") return nothing;
  const retry = button(context, "retry", { kind: panel.correct === false ? "primary" : "" });
  return html`<div class="row">${retry} ${offer(context, "hint")} ${offer(context, "show-answer")}</div>`;
}

/** The next hint, and after the last one the answer. */
export function help(context: Context): Markup {
  if (!context.view.allowed.includes("hint")) return button(context, "show-answer");
  return button(context, "hint", context.view.panel?.isHint ? { label: context.words.nextHint } : {});
}
