// The sentences of a panel, and the errors and notes under the widget.

import { html, nothing, type TemplateResult } from "lit-html";
import { lineAndColumn } from "../../api/errors.js";
import type { Facts, Mend } from "../../api/reading.js";
import type { Report } from "../../api/report.js";
import type { GameError } from "../../api/types.js";
import type { Session } from "../session.js";
import { shape } from "../stage/shapes.js";
import { WORDS } from "../words.js";
import { button, type View } from "./controls.js";

/** Without an editor, only the notes that say the picture may not be what its author meant. */
const WARNINGS = ["read-as-heap", "gap-marker", "x-absent"];

/** A refusal takes the detail's place, so that nothing moves. */
export function sentences({ refusal }: Session, report: Report, detail = report.detail): TemplateResult {
  const { headline, answer } = report;
  const chip = html` <span class="unseen">${WORDS.answer} </span><code class="answer ${answer}">${answer}</code>`;
  return html`<div class="sentences">
    <p class="verdict" part="verdict">${headline}${answer === null ? nothing : chip}</p>
    <p class="detail ${refusal ? "refusal" : ""}">${refusal ?? detail}</p>
  </div>`;
}

export function legend(report: Report): TemplateResult {
  const key = ({ swatch, text }: Report["legend"][number]): TemplateResult =>
    html`<li><svg viewBox="-9 -9 18 18" aria-hidden="true">${shape(swatch)}</svg>${text}</li>`;
  return html`<ul class="legend">${report.legend.map(key)}</ul>`;
}

/** With the text it is about, an input error also says where. */
export function problem(error: GameError | null, text?: string, mend: View = nothing): View {
  if (!error) return nothing;
  const place =
    text && error.start !== undefined && error.code !== "empty" ? lineAndColumn(text, error.start) : null;
  const where = place ? WORDS.position(place.line, place.column) : "";
  return html`<div class="message error" part="error"><span role="alert">${where}${error.message}</span>${mend}</div>`;
}

export function mendButton({ editor }: Session, mend: Mend): TemplateResult {
  const label = mend === "renumber" ? WORDS.editor.renumber : WORDS.editor.mend(WORDS.editor.readAs[mend]);
  return button(label, () => editor.mend(mend), "link");
}

export function note(
  session: Session,
  { message, mends }: Omit<Facts["notes"][number], "code">,
): TemplateResult {
  const offered = session.editor.isOffered ? mends : [];
  return html`<div class="message">${message}${offered.map((mend) => mendButton(session, mend))}</div>`;
}

export function notes(session: Session): TemplateResult {
  const all = session.model.loaded?.reading.facts.notes ?? [];
  const shown = all.filter(({ code }) => session.editor.isOffered || WARNINGS.includes(code));
  return html`${shown.map((it) => note(session, it))}`;
}
