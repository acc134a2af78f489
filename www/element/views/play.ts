// The play mode's panel: whose turn it is, the score and forecast, and the moves so far.

import { html, nothing } from "lit";
import type { Entry, Panel, PanelView, Player, Score } from "../../core/generated/types.js";
import { count } from "../../words/numbers.js";
import { button, type Context, choice, type Markup, offer, text } from "./controls.js";
import { sentences } from "./messages.js";
import { properties } from "./properties.js";

export function playView(context: Context, view: PanelView, panel: Panel & { kind: "play" }): Markup {
  const { settings, words, send } = context;
  const score = (label: string, totals: Score | null): Markup =>
    html`<div><span class="label">${label}</span> ${total(context, "red", totals)} ${total(context, "blue", totals)}</div>`;
  const race = [
    score(words.play.now, panel.score),
    score(words.play.forecast, view.showsForecast ? panel.forecast : null),
  ];
  const seats = html`<div class="row spread last"><span class="label">${words.play.side}</span>${choice(words.play.side, words.play.sides, settings.side, (side) => send({ side }))}</div>`;
  return html`${sentences(context, view)}
    <div class="scores">${panel.turn ? race : territories(context, panel.score)}</div>
    ${playButtons(context, view)}
    ${settings.fixed && !context.view.offers.modes ? nothing : [moveList(context, panel.log), seats]}`;
}

function total({ words }: Context, player: Player, totals: Score | null): Markup {
  return html`<b class=${player} .textContent=${`${words.players[player]} ${totals ? count(totals[player]) : "?"}`}></b>`;
}

/** Each player's share of the tree, from either end of a bar. */
export function territories(context: Context, score: Score): Markup {
  const n = context.view.tree.size;
  return html`<div class="territories" ${properties({ "--share": score.red / n, "--blue-share": score.blue / n })}>
    ${total(context, "red", score)} ${total(context, "blue", score)} <span class="track"></span>
  </div>`;
}

export function playButtons(context: Context, { isHint }: PanelView): Markup {
  const help = context.view.offers.panel ? button : offer;
  return html`<div class="row">
    ${button(context, "undo-move", { icon: "undo" })} ${button(context, "redo-move", { icon: "redo" })}
    ${button(context, "restart", { icon: "restart" })}
    ${help(context, "hint", isHint ? { label: context.words.nextHint } : {})} ${help(context, "play-out")}
  </div>`;
}

function moveList({ words }: Context, log: Entry[]): Markup {
  const entry = ({ number, player, node, cost }: Entry): Markup =>
    html`<li class="${player} ${node === null ? "pass" : ""}"><span class="unseen">${words.players[player]} </span>${text(
      node === null ? words.play.pass : `${["x ", "y "][number - 1] ?? ""}${node}`,
    )}${cost ? html`<b>${` (−${count(cost)})`}</b>` : nothing}</li>`;
  const cut = (log[0]?.number ?? 1) - 1;
  const cost = log.findLast((it) => it.cost)?.cost;
  // The reversed box keeps its scroll position at the latest move.
  return html`<div class="log" role="group" tabindex="0" aria-label=${words.play.log}><ol>${
    cut ? html`<li class="cut">${text(words.play.earlier(cut))}</li>` : nothing
  }${log.map(entry)}${cost ? html`<li class="key">${text(words.play.cost(cost))}</li>` : nothing}</ol></div>`;
}
