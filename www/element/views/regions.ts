// The regions mode's panel: the verdict, and three bars against the half-way line.

import { html, noChange, nothing } from "lit";
import type { Panel, PanelView, Region } from "../../core/generated/types.js";
import { count } from "../../words/numbers.js";
import { type Context, choice, type Markup, offer, text } from "./controls.js";
import { countQuestion, REGIONS } from "./counts.js";
import { legend, sentences } from "./messages.js";
import { mistakesView } from "./mistakes.js";
import { properties } from "./properties.js";

type Counts = Panel & { kind: "counts" };

export function regionsView(context: Context, view: PanelView): Markup {
  const { settings, words, send } = context;
  const { panel } = view.report;
  const { overlay: label, overlays: names } = words.regions;
  const overlays = choice(label, names, settings.overlay, (overlay) => send({ overlay }));
  // Beside an editor there are controls enough, so these wait behind one.
  const folded = html`<details .open=${settings.overlay !== "none" || noChange}><summary class="opens">${words.regions.more}</summary><div class="row">${overlays}</div></details>`;
  const more = html`<div class="row spread more last">${context.view.editor ? folded : overlays} ${offer(context, "quiz")}</div>`;
  const { mistakes } = view;
  if (mistakes && panel.kind === "count-question")
    return html`${sentences(context, view)} ${countQuestion(context, mistakes)}`;
  return html`${sentences(context, view, !mistakes)}
    ${settings.overlay === "none" || mistakes ? nothing : legend(view.report.legend)}
    ${panel.kind === "counts" && !mistakes ? bars(context, panel, view.litRegion) : nothing}
    ${context.view.offers.overlay && !mistakes ? more : nothing}
    ${offer(context, "mistakes", { kind: "link opens", expanded: Boolean(mistakes) })}
    ${mistakes ? mistakesView(context, mistakes) : nothing}`;
}

function bars({ view, words, send }: Context, { counts, largest }: Counts, lit: Region | null): Markup {
  const n = view.tree.size;
  const bar = (region: Region, index: number): Markup => {
    const size = counts[index] ?? 0;
    return html`<div class="bar ${region === largest && size ? "largest" : ""}" ?data-highlighted=${region === lit}
      ${properties({ "--share": size / n, "--hue": `var(--${region})` })} @pointerenter=${() => send({ pointed: { region } })}>
      <span>${words.regions.names[region]}</span> <span class="track"></span> <b translate="no">${count(size)}</b>
    </div>`;
  };
  return html`<div class="bars" ${properties({ "--digits": count(n).length })}>
    <div class="half">${text(words.regions.half(n))}</div>
    <div class="rows" @pointerleave=${() => send({ pointed: null })}>${REGIONS.map(bar)}</div>
    <div class="sum label">${text(words.regions.sum(counts, n))}</div>
  </div>`;
}
