// The common wrong solutions that fail on this case, each with its wrong line beside the right one.

import { html, nothing, type TemplateResult } from "lit";
import type { Mistakes, MistakeView } from "../../core/generated/types.js";
import { type Context, languageChoice, text } from "./controls.js";

export function mistakesView(context: Context, { remark, entries }: Mistakes): TemplateResult {
  const { words, send } = context;
  if (remark) {
    const toSteps = html`<button class="link" @click=${() => send({ mode: "steps" })}>${words.mistakes.toSteps}</button>`;
    return html`<p class="mistakes">${text(remark)}${context.view.offers.modes ? toSteps : nothing}</p>`;
  }
  const entry = ({ message, wrong, right, example, isLit }: MistakeView, mistake: number): TemplateResult => {
    const [light, dim] = [{ mistake }, null].map((pointed) => () => send({ pointed }));
    return html`<li tabindex="0" ?data-highlighted=${isLit} @pointerenter=${light} @focusin=${light} @click=${light} @pointerleave=${dim} @focusout=${() => queueMicrotask(() => dim?.())}>
      <p .textContent=${message}></p>
      <dl>
        <dt class="wrong">${words.mistakes.wrong}</dt><dd class="wrong" translate="no">${wrong}</dd>
        <dt>${words.mistakes.right}</dt><dd translate="no">${right}</dd>
      </dl>
      ${example ? html`<button class="link" @click=${() => send({ example: mistake })}>${text(words.mistakes.example(example))}</button>` : nothing}
    </li>`;
  };
  return html`<ul class="mistakes" aria-label=${words.mistakes.list}>${entries.map(entry)}</ul>${languageChoice(context)}`;
}
