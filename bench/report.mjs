// The measurements as Markdown tables.

import { LIMIT_SECONDS } from "./harness.mjs";
import { DIAGRAM_PEERS, OPENERS, SIZES } from "./measure.mjs";

const MILLION = SIZES.at(-1);

function figure(value, digits = 0) {
  if (value === Infinity) return `over ${LIMIT_SECONDS} s`;
  return value === undefined || Number.isNaN(value)
    ? "–"
    : value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function table(title, head, rows) {
  return `${title}\n\n${[head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}\n`;
}

export function report(samples, shapes) {
  const times = (shape, peer) =>
    SIZES.map((n) => {
      const steps = ["show", "pick", "again"].map((step) => samples.median(`${step} ${shape} ${n} ${peer}`));
      return steps.flatMap((ms) => (ms === undefined ? [] : [figure(ms)])).join(" / ") || "–";
    });
  const peers = ["product", "plain-js", "d3-canvas", ...DIAGRAM_PEERS];
  const pictures = shapes.flatMap((shape) => peers.map((peer) => [shape, peer, ...times(shape, peer)]));

  const of =
    (shape) =>
    (measure, n = MILLION, peer = "product") =>
      samples.median(`${measure} ${shape} ${n} ${peer}`);
  const measures = {
    "Time at a million, as a share of plain-js's": (at) =>
      figure(at("show") / at("show", MILLION, "plain-js"), 2),
    "Times faster than d3-canvas at a million": (at) => figure(at("show", MILLION, "d3-canvas") / at("show")),
    "Frame of pan or zoom at 10,001, ms": (at) => figure(at("frame", 10_001), 1),
    "Frame of pan or zoom at a million, ms": (at) => figure(at("frame"), 1),
    "Growth of time from 100,001 to a million": (at) => `${figure(at("show") / at("show", 100_001), 1)}×`,
    "Growth of memory from 100,001 to a million": (at) =>
      `${figure(at("memory") / at("memory", 100_001), 1)}×`,
    "Wasm memory at a million after 1, 2 and 50 loads, MB": (at) =>
      ["memory", "second load", "fiftieth load"].map((name) => figure(at(name))).join(", "),
  };
  const scaling = Object.entries(measures).map(([name, cell]) => [
    name,
    ...shapes.map((shape) => cell(of(shape))),
  ]);

  return [
    table(
      "Text to picture / new x to picture / text to picture a second time, ms:",
      ["Tree", "Renderer", ...SIZES.map((n) => figure(n))],
      pictures,
    ),
    table("How the product scales:", ["Measure", ...shapes], scaling),
    table("Opening a page to the first picture of 11 nodes, ms:", OPENERS, [
      OPENERS.map((peer) => figure(samples.median(`open ${peer}`))),
    ]),
    `Brute force on the complete tree of 15 nodes: ${figure(samples.median("search"), 1)} million games a second.`,
  ].join("\n");
}
