// The sentences of a panel, and the errors and notes under the widget.

import { html, nothing, type TemplateResult } from "lit";
import type { Key, Message, PanelView } from "../../core/generated/types.js";
import { shape } from "../stage/shapes.js";
import { type Context, type Markup, offer, text } from "./controls.js";

export function sentences(
  { words }: Context,
  { report, isRejection, notice }: PanelView,
  hasDetail = true,
): TemplateResult {
  const { headline, detail, answer } = report;
  const chip = html` <span class="unseen">${words.answer} </span><code class="answer ${answer}" translate="no">${answer}</code>`;
  // After a question, `true` beside "No" would read as a second mark.
  const hasChip = answer !== null && report.panel.kind !== "outcome";
  return html`<div class="sentences">
    ${notice ? html`<p class="notice" .textContent=${notice}></p>` : nothing}
    <p class="verdict" part="verdict">${text(headline)}${hasChip ? chip : nothing}</p>
    <p class="detail ${isRejection ? "rejection" : ""}" .textContent=${hasDetail || isRejection ? detail : ""}></p>
  </div>`;
}

export function legend(keys: Key[]): Markup {
  const key = ({ swatch, text: meaning }: Key): TemplateResult =>
    html`<li><svg viewBox="-9 -9 18 18" aria-hidden="true">${shape(swatch)}</svg>${text(meaning)}</li>`;
  return keys.length ? html`<ul class="legend">${keys.map(key)}</ul>` : nothing;
}

export function error(content: string, actions: unknown = nothing): TemplateResult {
  return html`<div class="message error" part="error"><span role="alert" .textContent=${content}></span>${actions}</div>`;
}

export function messages(context: Context): TemplateResult[] {
  const { view, words, send } = context;
  return view.messages.map((message: Message) => {
    const actions = [
      message.notations.map(
        (readAs) =>
          html`<button class="link" @click=${() => send({ readAs })}>${words.editor.readAs[readAs]}</button>`,
      ),
      message.commands.map((command) => offer(context, command, { kind: "link" })),
    ];
    return message.isError
      ? error(message.text, actions)
      : html`<div class="message">${text(message.text)}${actions}</div>`;
  });
}
