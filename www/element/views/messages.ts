// The sentences of a panel, and the errors and notes under the widget.

import { html, nothing } from "lit";
import type { Key, Notation, PanelView } from "../../core/generated/types.js";
import { shape } from "../stage/shapes.js";
import { type Context, type Markup, offer, text } from "./controls.js";

export function sentences({ words }: Context, view: PanelView, hasDetail = true): Markup {
  const { report, isRejection, isHint, notice } = view;
  const { headline, detail, answer } = report;
  const chip = html` <span class="unseen">${words.answer} </span><code class="answer ${answer}" translate="no">${answer}</code>`;
  // After a question, `true` beside "No" would read as a second mark.
  const hasChip = answer !== null && report.panel.kind !== "outcome";
  return html`<div class="sentences">
    ${notice ? html`<p class="notice" .textContent=${notice}></p>` : nothing}
    <p class="verdict" part="verdict">${text(headline)}${hasChip ? chip : nothing}</p>
    <p class="detail ${isRejection ? "rejection" : isHint ? "hint" : ""}" .textContent=${hasDetail || isRejection || isHint ? detail : ""}></p>
  </div>`;
}

export function legend(keys: Key[]): Markup {
  const key = ({ swatch, text: meaning }: Key): Markup =>
    html`<li><svg viewBox="-9 -9 18 18" aria-hidden="true">${shape(swatch)}</svg>${text(meaning)}</li>`;
  return keys.length ? html`<ul class="legend">${keys.map(key)}</ul>` : nothing;
}

export function error(content: string, actions: unknown = nothing): Markup {
  return html`<div class="message error" part="error"><span role="alert" .textContent=${content}></span>${actions}</div>`;
}

export function messages(context: Context): Markup[] {
  const { view, words, send } = context;
  const reading = (readAs: Notation): Markup =>
    html`<button class="link" @click=${() => send({ readAs })}>${words.editor.readAs[readAs]}</button>`;
  return view.messages.map(({ text: content, isError, isReply, notations, commands }) => {
    const actions = [notations.map(reading), commands.map((it) => offer(context, it, { kind: "link" }))];
    if (isError) return error(content, actions);
    if (isReply)
      return html`<div class="message reply"><span role="alert" .textContent=${content}></span>${actions}</div>`;
    return html`<div class="message">${text(content)}${actions}</div>`;
  });
}
