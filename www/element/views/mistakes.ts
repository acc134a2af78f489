// "Got a different answer?": the candidates, the fields for the reader's three counts, and what those show.

import { html, nothing } from "lit";
import type { Fix, Mistakes, MistakeView } from "../../core/generated/types.js";
import { reveal } from "../effects.js";
import { type Context, languageChoice, type Markup, offer, text } from "./controls.js";
import { countTable } from "./counts.js";

const showTree = ({ target }: Event): void => reveal((target as Node).getRootNode() as ShadowRoot, "stage");

export function mistakesView(context: Context, mistakes: Mistakes): Markup {
  const { words, view } = context;
  const { finding, entries, isFromCounts, printLine } = mistakes;
  const toTree = html`<button class="link to-tree" @click=${showTree}>${words.mistakes.toTree}</button>`;
  const list = html`<ul aria-label=${words.mistakes.list}>${entries.map((it, index) => entry(context, it, index))}</ul>`;
  // The instructions fold away once they have been followed.
  return html`<div class="mistakes">
    <div class="found">
      ${countTable(context, mistakes, true)}
      <div aria-live=${isFromCounts ? "polite" : nothing}>
        <p class="finding">${text(finding)} ${isFromCounts && view.picture?.highlight ? toTree : nothing}</p>
        ${entries.length ? list : nothing}
      </div>
    </div>
    <details .open=${!isFromCounts}>
      <summary class="opens">${words.mistakes.howToPrint}</summary>
      <p class="next-step label">${words.mistakes.nextStep}</p>
      ${languageChoice(context)}
      <code class="line" translate="no">${printLine}</code>
    </details>
    <div class="row">${offer(context, "check")} ${isFromCounts ? offer(context, "show-step") : nothing}</div>
  </div>`;
}

function entry({ words, send }: Context, view: MistakeView, mistake: number): Markup {
  const { message, fix, example, isLit } = view;
  const light = (): boolean => isLit !== null && send({ pointed: { mistake } });
  const dim = ({ currentTarget }: Event): void =>
    queueMicrotask(() => (currentTarget as Element).matches(":focus-within") || send({ pointed: null }));
  const choose = (event: Event): void => {
    light();
    if (isLit !== null) showTree(event);
  };
  return html`<li tabindex=${isLit === null ? nothing : 0} ?data-highlighted=${isLit} @pointerenter=${light} @focusin=${light} @click=${choose} @pointerleave=${dim} @focusout=${dim}>
    <p .textContent=${message}></p>
    ${fix ? lines(words, fix) : nothing}
    ${isLit === null ? nothing : html`<button class="link to-tree">${words.mistakes.toTree}</button>`}
    ${example ? html`<button class="link" @click=${() => send({ example: mistake })}>${text(words.mistakes.example(example))}</button>` : nothing}
  </li>`;
}

function lines(words: Context["words"], { wrong, right }: Fix): Markup {
  return html`<dl>
    <dt class="label">${words.mistakes.wrong}</dt><dd class="line wrong" translate="no">${wrong}</dd>
    <dt class="label">${words.mistakes.right}</dt><dd class="line" translate="no">${right}</dd>
  </dl>`;
}
