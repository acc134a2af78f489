// The prediction's panel: the question, and then the game that answers it.

import { html, nothing } from "lit-html";
import type { Panels, Report } from "../../api/report.js";
import { hasControl } from "../../api/state.js";
import type { Session } from "../session.js";
import { WORDS } from "../words.js";
import { button, type View } from "./controls.js";
import { legend, sentences } from "./messages.js";
import { moveList } from "./play.js";

export function predictView(session: Session, report: Report, outcome: Panels["outcome"] | null): View {
  const words = WORDS.predict;
  const mayLeave = hasControl(session.model.shown.controls, "overlay");
  const answer = (): void => session.change({ y: outcome ? null : "none", moves: null });
  return html`${sentences(session, report)} ${legend(report)}
    <div class="row">
      ${button(outcome ? words.retry : words.none, answer, outcome?.correct ? "" : "primary")}
      ${button(words.another, () => session.editor.puzzle(), outcome?.correct ? "primary" : "")}
    </div>
    ${outcome ? moveList(outcome.log) : nothing}
    ${mayLeave ? html`<div class="row last">${button(words.leave, () => session.editor.endQuiz())}</div>` : nothing}`;
}
