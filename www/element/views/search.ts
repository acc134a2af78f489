// The brute-force mode's panel: games played beside nodes visited, and how the two grow.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import { bruteForceGrowth } from "../../api/figure.js";
import type { Panels, Report } from "../../api/report.js";
import type { Session } from "../session.js";
import { count, WORDS } from "../words.js";
import { button, type View } from "./controls.js";
import { legend, sentences } from "./messages.js";

const words = WORDS.search;

export function searchView(session: Session, report: Report, panel: Panels["search"]): View {
  const n = session.size;
  return html`${sentences(session, report)}
    ${panel.isDone ? legend(report) : progress(session, panel)}
    <div class="tallies">
      <div><b>${count(panel.games)}</b> <span class="label">${words.games}</span></div>
      <div><b>${count(n)}</b> <span class="label">${words.visits}</span></div>
    </div>
    ${chart(panel.isDone && panel.games > 0 ? { n, games: panel.games } : null)}`;
}

function progress({ runner }: Session, panel: Panels["search"]): TemplateResult {
  const start = panel.games > 0 ? words.resume : panel.isTooBig ? words.startAnyway : words.start;
  const toggle = (): void => void (runner.isRunning ? runner.stop() : runner.search());
  return html`<div class="row">
    ${button(runner.isRunning ? words.stop : start, toggle, panel.isTooBig ? "" : "primary")}
    <progress aria-label=${words.progress} value=${panel.progress}></progress>
  </div>`;
}

type Sample = { n: number; games: number };

function chart(own: Sample | null): TemplateResult {
  const growth = bruteForceGrowth();
  const samples = own ? [...growth, own] : growth;
  const widest = Math.max(...samples.map(({ n }) => n));
  const decades = 2 * Math.ceil(Math.max(...samples.map(({ games }) => Math.log10(games))) / 2);
  const x = (n: number): number => 34 + (216 * (n - 1)) / (widest - 1);
  const y = (value: number): number => 108 - (100 * Math.log10(value)) / decades;
  const compact = new Intl.NumberFormat("en", { notation: "compact" });

  const gridLine = (_: unknown, index: number): SVGTemplateResult => {
    const level = y(100 ** index);
    return svg`<path class="grid" d="M34 ${level}H250"></path><text x="28" y=${level + 4} text-anchor="end">${compact.format(100 ** index)}</text>`;
  };
  const series = (name: "games" | "visits", value: (sample: Sample) => number): SVGTemplateResult => {
    const points = growth.map((sample) => [x(sample.n), y(value(sample))] as const);
    const [endX = 0, endY = 0] = points.at(-1) ?? [];
    return svg`<path class=${name} d="M${points.join("L")}"></path><text class=${name} x=${endX + 7} y=${endY + 4}>${words.series[name]}</text>`;
  };
  const tick = ({ n }: Sample): SVGTemplateResult =>
    svg`<text x=${x(n)} y="123" text-anchor="middle">${n}</text>`;
  const marker = ({ n, games }: Sample): SVGTemplateResult =>
    svg`<circle cx=${x(n)} cy=${y(games)} r="4"></circle><text class="own" x=${x(n) + (n < 7 ? 0 : -7)} y=${y(games) + (n < 7 ? -9 : -3)} text-anchor=${n < 7 ? "start" : "end"}>${words.series.own}</text>`;
  const description = growth.map(({ n, games }) => words.point(n, games)).join(", ");
  return html`<figure class="chart">
    <svg viewBox="0 -6 300 134" role="img" aria-label=${description}>
      ${Array.from({ length: decades / 2 + 1 }, gridLine)} ${(own && own.n > 13 ? samples : growth).map(tick)}
      <text x="264" y="123">n</text>
      ${series("games", ({ games }) => games)} ${series("visits", ({ n }) => n)} ${own ? marker(own) : nothing}
    </svg>
    <figcaption class="label">${words.chart}</figcaption>
  </figure>`;
}
