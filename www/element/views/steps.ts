// The steps mode's panel: the transport, the sentence, the stack, the variables and the listing.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Panels, Report } from "../../api/report.js";
import { onKey } from "../keys.js";
import type { Session } from "../session.js";
import { count, WORDS } from "../words.js";
import { button, iconButton, type View } from "./controls.js";
import { listing } from "./listing.js";
import { sentences } from "./messages.js";

const words = WORDS.steps;
const SPEEDS = [0.5, 1, 2, 4, 16];

function goTo(session: Session, step: number, last: number): void {
  session.runner.stop();
  if (step >= 0 && step <= last && step !== session.model.state.step) session.change({ step });
}

function togglePlay({ runner }: Session, last: number): void {
  if (runner.isRunning) runner.stop();
  else runner.playSteps(last);
}

/** Arrows and space drive the transport, except where a control has its own use for them. */
export function onStepKey(session: Session, event: KeyboardEvent): void {
  const panel = session.report?.panel;
  const target = event.target as Element;
  if (panel?.kind !== "steps" || target.matches("textarea, select, input:not([type=range])")) return;
  const { step } = session.model.state;
  const go = (to: number) => (): void => goTo(session, to, panel.last);
  onKey(event, {
    ArrowLeft: go(step - 1),
    ArrowRight: go(step + 1),
    Home: go(0),
    End: go(panel.last),
    " ": !target.matches("button") && (() => togglePlay(session, panel.last)),
  });
}

export function stepsView(session: Session, report: Report, panel: Panels["steps"]): View {
  const hiddenCalls = panel.depth > panel.stack.length ? html`<li>…</li>` : nothing;
  const variable = ([name, value]: Panels["steps"]["variables"][number]): View =>
    value === null ? nothing : html`<li>${name} = <b>${value}</b></li>`;
  return html`${transport(session, panel)} ${sentences(session, report, "")}
    <div>
      <div class="row spread label"><span>${words.stack}</span> <span>${words.depth(panel.depth, panel.greatestDepth)}</span></div>
      <ol class="stack">${hiddenCalls}${panel.stack.map((node) => html`<li>${node}</li>`)}</ol>
      <ul class="variables">${panel.variables.map(variable)}</ul>
    </div>
    ${listing(session, panel.line)}`;
}

function transport(session: Session, { last, atX }: Panels["steps"]): TemplateResult {
  const { runner } = session;
  const { step } = session.model.shown;
  const go = (to: number): false | (() => void) =>
    to !== step && to >= 0 && to <= last && (() => goTo(session, to, last));
  const scrub = (event: Event): void => goTo(session, (event.target as HTMLInputElement).valueAsNumber, last);
  const setSpeed = (event: Event): void => {
    runner.speed = Number((event.target as HTMLSelectElement).value);
  };
  const speed = (factor: number): TemplateResult =>
    html`<option value=${factor} ?selected=${factor === runner.speed}>${factor}×</option>`;
  return html`<div class="transport">
    <div class="row">
      ${iconButton("first", words.first, go(0))} ${iconButton("back", words.back, go(step - 1))}
      ${iconButton(runner.isRunning ? "pause" : "play", runner.isRunning ? words.pause : words.play, () => togglePlay(session, last), "primary")}
      ${iconButton("forward", words.forward, go(step + 1))} ${iconButton("last", words.last, go(last))}
      ${button(words.jump, go(atX), "jump")}
    </div>
    <div class="row">
      <input type="range" aria-label=${words.scrubber} max=${last} .value=${String(step)} @input=${scrub} />
      <span class="label">${count(step)} / ${count(last)}</span>
      <select aria-label=${words.speed} title=${words.speed} @change=${setSpeed}>${SPEEDS.map(speed)}</select>
    </div>
  </div>`;
}
