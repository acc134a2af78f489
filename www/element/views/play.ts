// The play mode's panel: whose turn it is, the score and forecast, and the moves so far.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Entry, Panels, Report } from "../../api/report.js";
import type { Player, Score, Side } from "../../api/types.js";
import type { Session } from "../session.js";
import { count, WORDS } from "../words.js";
import { button, choice, iconButton, type View } from "./controls.js";
import { sentences } from "./messages.js";

const words = WORDS.play;

export function playView(session: Session, report: Report, panel: Panels["play"]): View {
  const { hint, canUndo } = panel;
  const { showsIdea, attention } = session;
  const advice =
    hint && showsIdea && `${hint.idea} ${attention.hinted === null ? "" : words.take(hint.node)}`;
  const askForHint = (): void => {
    if (!hint) return;
    if (showsIdea) session.attend({ hinted: hint.node });
    session.showsIdea = true;
    session.refusal = null;
    session.announce(showsIdea ? words.take(hint.node) : hint.idea);
  };
  const takeSide = (side: Side): void => session.change({ side });
  // Before both openings it would give the answer away.
  const forecast = panel.canPlayOut || !panel.turn ? panel.forecast : null;
  return html`${sentences(session, report, advice || report.detail)}
    <div class="scores">${score(words.now, panel.score)} ${score(words.forecast, forecast)}</div>
    <div class="row">
      ${iconButton("undo", words.undo, canUndo && (() => session.undo()))}
      ${iconButton("redo", words.redo, session.undone.length > 0 && (() => session.redo()))}
      ${iconButton("restart", words.restart, canUndo && (() => session.act("restart")))}
      ${button(showsIdea ? words.showNode : words.hint, hint !== null && attention.hinted === null && askForHint)}
      ${button(words.playOut, panel.canPlayOut && (() => session.act("play-out")))}
    </div>
    ${moveList(panel.log)}
    <div class="row last"><span class="label">${words.side}</span>${choice(words.side, words.sides, session.model.shown.side, takeSide)}</div>`;
}

function score(label: string, totals: Score | null): TemplateResult {
  const total = (player: Player): TemplateResult =>
    html`<b class=${player}>${WORDS.players[player]} ${totals ? count(totals[player]) : "?"}</b>`;
  return html`<div><span class="label">${label}</span> ${total("red")} ${total("blue")}</div>`;
}

export function moveList(log: Entry[]): TemplateResult {
  const entry = ({ number, player, node, cost }: Entry): TemplateResult =>
    html`<li class="${player} ${node === null ? "pass" : ""}"><span class="unseen">${WORDS.players[player]} </span>${
      node === null ? words.pass : `${words.roles[number - 1] ?? ""}${node}`
    }${cost ? html`<b>${words.cost(cost)}</b>` : nothing}</li>`;
  // The reversed box keeps its scroll position at the latest move.
  return html`<div class="log" role="group" tabindex="0" aria-label=${words.log}><ol>${log.map(entry)}</ol></div>`;
}
