// The brute-force mode's panel: games played beside nodes visited, and how the two grow.

import { html, nothing, type SVGTemplateResult, svg } from "lit";
import type { Panel, PanelView } from "../../core/generated/types.js";
import { count } from "../../words/numbers.js";
import { button, type Context, type Markup, text } from "./controls.js";
import { legend, sentences } from "./messages.js";

type Search = Panel & { kind: "search" };
type Sample = [n: number, games: number];

/** Ticks closer than this would run together. */
const TICK_ROOM = 15;

export function searchView(context: Context, view: PanelView, panel: Search): Markup {
  const n = context.view.tree.size;
  const words = context.words.search;
  const tally = (number: number, label: string): Markup =>
    html`<div><b translate="no">${count(number)}</b> <span class="label">${text(label)}</span></div>`;
  return html`${sentences(context, view)} ${searchButtons(context, view, panel)}
    ${panel.isDone || panel.games > 0 ? legend(view.report.legend) : nothing}
    <div class="tallies">${tally(panel.games, words.games(panel.games))} ${tally(n, words.visits(n))}</div>
    ${chart(context, view.growth, panel.isDone && panel.games > 0 ? [n, panel.games] : null)}`;
}

export function searchButtons(context: Context, { isRunning }: PanelView, panel: Search): Markup {
  if (panel.isDone) return nothing;
  const words = context.words.search;
  const start = panel.isTooBig ? words.startAnyway : undefined;
  const label = isRunning ? words.stop : panel.games > 0 ? words.resume : start;
  return html`<div class="row">
    ${button(context, "run", { label, kind: panel.isTooBig ? "" : "primary" })}
    <progress aria-label=${words.progress} value=${panel.progress}></progress>
  </div>`;
}

function chart({ words: { search: words, tag } }: Context, growth: Sample[], own: Sample | null): Markup {
  const samples = own ? [...growth, own] : growth;
  const widest = Math.max(...samples.map(([n]) => n));
  const decades = 2 * Math.ceil(Math.max(...samples.map(([, games]) => Math.log10(games))) / 2);
  const x = (n: number): number => 34 + (216 * (n - 1)) / (widest - 1);
  const y = (value: number): number => 108 - (100 * Math.log10(value)) / decades;
  const compact = new Intl.NumberFormat(tag, { notation: "compact" });

  const gridLine = (_: unknown, index: number): SVGTemplateResult => {
    const level = y(100 ** index);
    return svg`<path class="grid" d="M34 ${level}H250"></path><text x="30" y=${level + 4} text-anchor="end">${compact.format(100 ** index)}</text>`;
  };
  const series = (name: "games" | "visits", value: (sample: Sample) => number): SVGTemplateResult => {
    const points = growth.map((sample) => [x(sample[0]), y(value(sample))] as const);
    const [endX = 0, endY = 0] = points.at(-1) ?? [];
    return svg`<path class=${name} d="M${points.join("L")}"></path><text class=${name} x=${endX + 7} y=${endY + 4}>${words.series[name]}</text>`;
  };
  const ticks = [widest];
  for (const [n] of growth.toReversed()) if (x(Math.min(...ticks)) - x(n) >= TICK_ROOM) ticks.push(n);
  const marker = ([n, games]: Sample): SVGTemplateResult =>
    svg`<circle cx=${x(n)} cy=${y(games)} r="4"></circle><text class="own" x=${x(n) + (n < 7 ? 0 : -7)} y=${y(games) + (n < 7 ? -9 : -3)} text-anchor=${n < 7 ? "start" : "end"}>${words.series.own}</text>`;
  return html`<figure class="chart">
    <svg viewBox="-8 -6 308 134" role="img" aria-label=${words.growth(growth)}>
      ${Array.from({ length: decades / 2 + 1 }, gridLine)}
      ${ticks.map((n) => svg`<text x=${x(n)} y="123" text-anchor="middle">${n}</text>`)}
      <text x="270" y="123">n</text>
      ${series("games", ([, games]) => games)} ${series("visits", ([n]) => n)} ${own ? marker(own) : nothing}
    </svg>
    <figcaption class="label">${words.chart}</figcaption>
  </figure>`;
}
