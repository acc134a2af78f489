// The prediction's panel: the question, and then the game that answers it.

import { html, nothing } from "lit";
import type { Panel, PanelView } from "../../core/generated/types.js";
import { button, type Context, type Markup, offer } from "./controls.js";
import { legend, sentences } from "./messages.js";
import { moveList } from "./play.js";

export function predictView(context: Context, view: PanelView): Markup {
  const { panel } = view.report;
  const endQuiz = offer(context, "end-quiz");
  return html`${sentences(context, view)} ${legend(view.report.legend)} ${predictButtons(context, panel)}
    ${panel.kind === "outcome" ? moveList(context, panel.log) : nothing}
    ${endQuiz === nothing ? nothing : html`<div class="row spread last">${endQuiz}</div>`}`;
}

export function predictButtons(context: Context, panel: Panel): Markup {
  const isRight = panel.kind === "outcome" && panel.correct;
  const [answerKind, anotherKind] = isRight ? ["", "primary"] : ["primary", ""];
  const answer = button(context, panel.kind === "outcome" ? "retry" : "none-wins", { kind: answerKind });
  const another = offer(context, "quiz", { label: context.words.predict.another, kind: anotherKind });
  return html`<div class="row">${panel.kind === "waiting" ? nothing : answer} ${context.view.offers.panel ? another : nothing}</div>`;
}
