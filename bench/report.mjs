// The measurements as Markdown tables.

import { LIMIT_SECONDS } from "./harness.mjs";
import { GAME_SIZES, openers, renderers, SIZES } from "./measure.mjs";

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

export function report(samples, { shapes, builds }) {
  const times = (shape, peer) =>
    SIZES.map((n) => {
      const steps = ["show", "pick", "again"].map((step) => samples.median(`${step} ${shape} ${n} ${peer}`));
      return steps.flatMap((ms) => (ms === undefined ? [] : [figure(ms)])).join(" / ") || "–";
    });
  const pictures = shapes
    .flatMap((shape) => renderers(builds).map((peer) => [shape, peer, ...times(shape, peer)]))
    .filter((row) => row.slice(2).some((cell) => cell !== "–"));
  const opening = (link) =>
    table(
      `Opening a page with 11 nodes, on a ${link} link:`,
      ["Page", "First picture or text, ms", "× static SVG", "Live, ms", "× static SVG", "Layout shift"],
      openers(builds).map((peer) => [
        peer,
        ...["first", "live"].flatMap((moment) => {
          const ms = samples.median(`${moment} ${link} ${peer}`);
          return [figure(ms), figure(ms / samples.median(`first ${link} static-svg`), 2)];
        }),
        figure(samples.median(`shift ${link} ${peer}`), 3),
      ]),
    );
  const games = ["play", "replay"].map((step) => [
    step,
    ...GAME_SIZES.map((n) => figure(samples.median(`${step} ${n}`), 1)),
  ]);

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
    "Wasm memory with 1,500 games on 100,001 nodes, MB": (_, shape) =>
      figure(samples.median(`games ${shape}`)),
    "Wasm memory at a million after 1, 2 and 50 loads, MB": (at) =>
      ["memory", "second load", "fiftieth load"].map((name) => figure(at(name))).join(", "),
  };
  const scaling = Object.entries(measures).map(([name, cell]) => [
    name,
    ...shapes.map((shape) => cell(of(shape), shape)),
  ]);

  return [
    table(
      "Text to picture / new x to picture / text to picture a second time, ms:",
      ["Tree", "Renderer", ...SIZES.map((n) => figure(n))],
      pictures,
    ),
    table("How the product scales:", ["Measure", ...shapes], scaling),
    opening("local"),
    opening("slow"),
    table("A whole game on a chain, ms:", ["", ...GAME_SIZES.map((n) => figure(n))], games),
    `Main-thread time in two idle seconds: ${figure(samples.median("idle 20"), 1)} ms with twenty figures, ${figure(samples.median("idle 0"), 1)} ms with none.`,
    `Brute force on the complete tree of 15 nodes, in millions of games a second: ${builds.map((build) => `${figure(samples.median(`search ${build}`), 1)} (${build})`).join(", ")}.`,
  ].join("\n");
}
