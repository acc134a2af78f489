// The whole widget: the mode tabs, the stage beside its panel, and the editor under both.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Report } from "../../api/report.js";
import { hasControl } from "../../api/state.js";
import type { GameError, Mode } from "../../api/types.js";
import { editorView, onEditKey } from "../editor/view.js";
import type { Session } from "../session.js";
import { WORDS } from "../words.js";
import { choice, type View } from "./controls.js";
import { notes, problem } from "./messages.js";
import { playView } from "./play.js";
import { predictView } from "./predict.js";
import { properties } from "./properties.js";
import { regionsView } from "./regions.js";
import { searchView } from "./search.js";
import { onStepKey, stepsView } from "./steps.js";

export function frame(session: Session, startProblem: GameError | null): TemplateResult {
  const { model, report, editor } = session;
  const content = startProblem
    ? html`${problem(startProblem)}<slot name="fallback"></slot>`
    : html`${modeTabs(session)}
        ${report ? body(session, report) : nothing}
        ${editor.isOffered ? editorView(session) : html`${problem(model.treeProblem, model.state.tree)}${notes(session)}`}
        ${model.treeProblem ? nothing : problem(model.stateProblem)}`;
  const dropped = editor.isOffered ? (event: DragEvent): void => editor.dragged(event) : nothing;
  const onKeyDown = (event: KeyboardEvent): void =>
    (session.attention.isEditing ? onEditKey : onStepKey)(session, event);
  // The last slot shows the rest of a page that a self-closing tag has swallowed.
  return html`${session.probe.element}
    <div class="widget ${session.theme}" @keydown=${onKeyDown} @dragover=${dropped} @drop=${dropped}>
      ${content}
      <div class="unseen" role="status">${session.announcement}</div>
    </div>
    <slot></slot>`;
}

function modeTabs(session: Session): View {
  const { controls, mode, predict } = session.model.state;
  const choose = (next: Mode): void =>
    session.change({ mode: next, ...(predict && { predict: false, y: null, moves: null }) });
  return hasControl(controls, "modes") ? choice(WORDS.mode, WORDS.modes, mode, choose, "tabs") : nothing;
}

function body(session: Session, report: Report): TemplateResult {
  const levels = session.model.loaded?.reading.facts.height ?? 0;
  return html`<div class="body" ${properties({ "--levels": levels })}>
    ${session.stage.element}
    <div class="panel ${session.attention.isEditing ? "editing" : report.panel.kind}">${panel(session, report)}</div>
  </div>`;
}

function panel(session: Session, report: Report): View {
  const { panel } = report;
  switch (panel.kind) {
    case "waiting":
    case "counts":
      return regionsView(session, report, panel.kind === "counts" ? panel : null);
    case "question":
    case "outcome":
      return predictView(session, report, panel.kind === "outcome" ? panel : null);
    case "play":
      return playView(session, report, panel);
    case "steps":
      return stepsView(session, report, panel);
    case "search":
      return searchView(session, report, panel);
  }
}
