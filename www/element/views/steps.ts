// The steps mode: the transport with the step's sentence, the stack with the variables, and the listing.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { CallFrame, Key, Moment, Panel, PanelView } from "../../core/generated/types.js";
import { count } from "../../words/numbers.js";
import { button, type Context, type Markup, text } from "./controls.js";
import { listing } from "./listing.js";
import { legend, sentences } from "./messages.js";

type Steps = Panel & { kind: "steps" };

const SPEEDS = [0.5, 1, 2, 4, 16];

export function stepsView(context: Context, view: PanelView, panel: Steps): Markup {
  if (!view.moment) return nothing;
  return html`<div class="panel" part="panel">${transport(context, view, panel)} ${sentences(context, view, false)}</div>
    ${listing(context, view.moment)} ${watch(context, view.moment, panel, view.report.legend)}`;
}

function watch({ words }: Context, { frames, variables }: Moment, panel: Steps, keys: Key[]): Markup {
  const { steps } = words;
  const { depth, greatestDepth } = panel;
  const call = ({ node, waitsFor, leftSize }: CallFrame): Markup =>
    html`<li data-note=${waitsFor === "right" ? steps.waitsForRight(leftSize ?? 0) : waitsFor ? steps.waitsForLeft : steps.running}>${node}</li>`;
  return html`<div class="watch">
    <ul class="variables" aria-label=${steps.variables} translate="no">${variables.map(([name, value]) => html`<li>${name} = <b>${value}</b></li>`)}</ul>
    <div class="row spread label"><span>${steps.stack}</span> ${text(steps.depth(depth, greatestDepth))}</div>
    <ol class="stack" translate="no">${depth > frames.length ? html`<li class="cut">${"…"}</li>` : nothing}${frames.map(call)}</ol>
    ${legend(keys)}
  </div>`;
}

export function transport(context: Context, view: PanelView, { last }: Steps): Markup {
  const { words, send } = context;
  const { step, speed, isRunning } = view;
  const number = ({ target }: Event): number => Number((target as HTMLInputElement).value);
  const option = (factor: number): Markup =>
    html`<option value=${factor} ?selected=${factor === speed}>${`${factor}×`}</option>`;
  const speeds = html`<select aria-label=${words.steps.speed} title=${words.steps.speed} @change=${(event: Event) => send({ speed: number(event) })}>${SPEEDS.map(option)}</select>`;
  return html`<div class="transport">
    <div class="row">
      ${button(context, "first-step", { icon: "first" })} ${button(context, "step-back", { icon: "back" })}
      ${button(context, "run", { icon: isRunning ? "pause" : "play", label: isRunning ? words.steps.pause : words.steps.play, kind: "primary" })}
      ${button(context, "step-forward", { icon: "forward" })} ${button(context, "last-step", { icon: "last" })}
      ${button(context, "jump-to-x", { kind: "jump" })}
    </div>
    <div class="row">
      <input type="range" aria-label=${words.steps.scrubber} max=${last} .value=${live(String(step))} @input=${(event: Event) => send({ step: number(event) })} />
      <span class="label" translate="no">${count(step)} / ${count(last)}</span>
      ${context.view.offers.panel ? speeds : nothing}
    </div>
  </div>`;
}
