// Takes the measurements. Renderers take turns within each run, so that noise falls on all alike.

import assert from "node:assert/strict";
import { parseTree } from "../dist/index.js";
import { say } from "../scripts/shell.mjs";
import { treeText } from "../tests/trees.mjs";

export const SIZES = [101, 10_001, 100_001, 1_000_001];
/** These take seconds at 10,001 nodes, so they only run where they could be the fastest. */
export const DIAGRAM_PEERS = ["mermaid", "echarts", "graphviz"];
/** Games on ten times the nodes should take about ten times as long. */
export const GAME_SIZES = [2_001, 20_001, 200_001];

export const openers = (builds) => [
  "static-svg",
  ...builds.flatMap((build) => ["embed", "index", "tutorial"].map((page) => `${build} ${page}.html`)),
  ...DIAGRAM_PEERS,
];
export const renderers = (builds) => [...builds, "plain-js", "d3-canvas", "static-svg", ...DIAGRAM_PEERS];

/** Keeps every sample under a name such as `show random 101 product`. A time-out is Infinity. */
export class Samples {
  #all = new Map();

  add(name, value) {
    this.#all.set(name, [...(this.#all.get(name) ?? []), value]);
  }

  median(name) {
    const sorted = this.#all.get(name)?.toSorted((a, b) => a - b);
    return sorted?.[sorted.length >> 1];
  }
}

export async function measureTree(harness, samples, { shape, n, runs, builds, skipped }) {
  say(`Measuring ${shape}, ${n.toLocaleString("en")} nodes`);
  const text = treeText(shape, n);
  const tree = await parseTree(text);
  const x = tree.centroids()[0] === 1 ? 2 : tree.centroids()[0];
  const { left, right, parent } = tree.solve(x);
  tree.free();
  const isForSmallTrees = (peer) => peer === "static-svg" || DIAGRAM_PEERS.includes(peer);
  const peers = renderers(builds).filter(
    (peer) => !skipped.includes(peer) && (n === SIZES[0] || !isForSmallTrees(peer)),
  );
  for (let run = 0; run < runs; run++) {
    for (const peer of peers) {
      const cell = `${shape} ${n} ${peer}`;
      // What timed out on a smaller tree would here too.
      if (SIZES.some((size) => samples.median(`show ${shape} ${size} ${peer}`) === Infinity)) continue;
      await harness.prepare(peer, text);
      const shown = await harness.call("show", 1);
      samples.add(`show ${cell}`, shown?.ms ?? Infinity);
      if (!shown) continue;
      await harness.settle();
      const picked = await harness.call("pick", x);
      samples.add(`pick ${cell}`, picked?.ms ?? Infinity);
      if (picked) assert.deepEqual(picked.sizes, [left, right, parent], cell);
      if (peer === "product")
        await measureProduct(harness, samples, { cell, n, isLastRun: run === runs - 1 });
      if (!builds.includes(peer) && peer !== "plain-js") continue;
      // A second picture in the same page finds its fonts loaded, its code compiled and its memory mapped.
      await harness.call("clear");
      await harness.settle();
      samples.add(`again ${cell}`, (await harness.call("show", 1)).ms);
    }
  }
}

async function measureProduct(harness, samples, { cell, n, isLastRun }) {
  samples.add(`memory ${cell}`, await harness.call("megabytes"));
  if (n === 10_001 || n === 1_000_001) samples.add(`frame ${cell}`, await harness.call("steer"));
  if (n === 1_000_001 && isLastRun) {
    const sizes = await harness.call("reloadMany", 49);
    samples.add(`second load ${cell}`, sizes[0]);
    samples.add(`fiftieth load ${cell}`, sizes.at(-1));
  }
}

/** `link` is `local` or `slow`. */
export async function measureOpening(harness, samples, { runs, builds, skipped }, link) {
  say(`Measuring the opening, on a ${link} link`);
  // The local one is short and noisy, so it gets more runs.
  for (let run = 0; run < (link === "slow" ? runs : 3 * runs); run++) {
    for (const peer of openers(builds).filter((peer) => !skipped.includes(peer))) {
      const times = await harness.timeOpening(peer, treeText("complete", 11), link === "slow");
      for (const [name, value] of Object.entries(times)) samples.add(`${name} ${link} ${peer}`, value);
    }
  }
}

export async function measureGames(harness, samples, { runs, shapes, builds }) {
  say("Measuring games and idle figures");
  for (const shape of shapes) {
    await harness.prepare("product", treeText(shape, 100_001));
    samples.add(`games ${shape}`, await harness.call("holdGames", 1500));
  }
  for (let run = 0; run < runs; run++) {
    for (const n of GAME_SIZES) {
      await harness.prepare("product", treeText("chain", n));
      const { play, replay } = await harness.call("playAndReplay");
      samples.add(`play ${n}`, play);
      samples.add(`replay ${n}`, replay);
    }
    for (const build of builds) {
      await harness.prepare(build, "[1]");
      samples.add(`search ${build}`, await harness.call("search"));
    }
    for (const figures of [0, 20]) {
      await harness.prepare("product", "[1]");
      await harness.call("addFigures", figures);
      await harness.settle();
      samples.add(`idle ${figures}`, await harness.busyTimeWithin(2000));
    }
  }
}
