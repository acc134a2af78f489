// The reader's three counts: fields beside the right ones, or a form in the lesson that asks for them.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Mistakes, Region } from "../../core/generated/types.js";
import { count } from "../../words/numbers.js";
import { onEnter } from "../keys.js";
import { type Context, type Markup, offer, text } from "./controls.js";
import { help } from "./predict.js";

export const REGIONS: Region[] = ["left", "right", "parent"];

/** What the core was holding when each field was last drawn. */
const drawn = new WeakMap<Element, number | null>();

function countIn({ valueAsNumber }: HTMLInputElement): number | null {
  return (valueAsNumber | 0) === valueAsNumber ? valueAsNumber : null;
}

function fieldsOf({ host }: Context): HTMLInputElement[] {
  return [...(host.shadowRoot?.querySelectorAll<HTMLInputElement>(".counts-given input") ?? [])];
}

function sendCounts(context: Context): void {
  context.send({ counts: fieldsOf(context).map(countIn) });
}

/** A question wants all three, and the browser points at one that is missing. */
function answer(context: Context): void {
  if (fieldsOf(context).every((field) => field.reportValidity())) sendCounts(context);
}

/** With `isLive`, each key is judged at once. */
export function countTable(context: Context, mistakes: Mistakes, isLive: boolean): Markup {
  const { words } = context;
  const { counts, rightCounts, miscounted, isFromCounts } = mistakes;
  const submit = (): void => (isLive ? sendCounts(context) : answer(context));
  const field = (region: Region, index: number): Markup => {
    const given = counts[index] ?? null;
    // A number that is half typed, such as a lone minus, stays as it is.
    const fill = (input: Element | undefined): void => {
      if (!(input instanceof HTMLInputElement)) return;
      if (drawn.get(input) !== given && countIn(input) !== given) input.value = `${given ?? ""}`;
      drawn.set(input, given);
    };
    const isWrong = miscounted.includes(region);
    return html`<td class=${isWrong ? "wrong" : isFromCounts ? "right" : nothing}>
      <input type="number" placeholder="?" ?required=${!isLive} aria-label=${words.regions.names[region]} aria-invalid=${isWrong}
        ${ref(fill)} @input=${isLive ? submit : nothing} @keydown=${onEnter(submit)} />
    </td>`;
  };
  const heading = (label: string): Markup => (rightCounts ? html`<th scope="row">${label}</th>` : nothing);
  return html`<table class="counts-given">
    <tr>${rightCounts ? html`<td></td>` : nothing}${REGIONS.map((it) => html`<th scope="col">${words.regions.names[it]}</th>`)}</tr>
    <tr>${heading(words.mistakes.yours)}${REGIONS.map(field)}</tr>
    ${rightCounts ? html`<tr>${heading(words.mistakes.trueCounts)}${rightCounts.map((it) => html`<td translate="no">${count(it)}</td>`)}</tr>` : nothing}
  </table>`;
}

export function countQuestion(context: Context, mistakes: Mistakes): Markup {
  const { finding, entries, isFromCounts } = mistakes;
  const check = html`<button class="primary" @click=${() => answer(context)}>${context.words.mistakes.check}</button>`;
  return html`<div class="mistakes">
    ${countTable(context, mistakes, false)}
    <div aria-live="polite">
      ${isFromCounts ? html`<p class="finding">${text(finding)}</p>` : nothing}
      ${entries.map(({ message }) => html`<p .textContent=${message}></p>`)}
    </div>
    <div class="row">${check} ${isFromCounts ? [offer(context, "hint"), offer(context, "show-answer")] : help(context)}</div>
  </div>`;
}
