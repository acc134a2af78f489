// `npm run bench [-- OPTIONS]`: the product beside its peers.
//
//   --runs 5   --shapes complete,random,chain   --sizes 101,10001   --only opening,slow-link,trees,games
//   --skip d3-canvas,mermaid   leaves peers out
//   --against FOLDER,FOLDER    adds other builds of dist/, such as the last release

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { run, say } from "../scripts/shell.mjs";
import { SHAPES } from "../tests/trees.mjs";

const TEXT = { type: "string" };
const { values } = parseArgs({
  options: { runs: TEXT, shapes: TEXT, sizes: TEXT, only: TEXT, skip: TEXT, against: TEXT },
});

const others = (values.against?.split(",") ?? []).map((folder, index) => [
  `other-${index + 1}`,
  resolve(folder),
]);

await import("../scripts/build.mjs");
if (!existsSync("bench/node_modules")) {
  say("Installing the peers");
  run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: "bench" });
}
// Loaded only now, because they need the build and its packages.
const { ensureChromium } = await import("../scripts/browsers.mjs");
const { Harness } = await import("./harness.mjs");
const { measureGames, measureOpening, measureTree, Samples, SIZES } = await import("./measure.mjs");
const { report } = await import("./report.mjs");

const runs = Number(values.runs ?? 5);
const shapes = values.shapes?.split(",") ?? SHAPES;
const folders = { product: "dist", ...Object.fromEntries(others) };
const plan = { runs, shapes, builds: Object.keys(folders), skipped: values.skip?.split(",") ?? [] };
const wants = (part) => values.only?.split(",").includes(part) ?? true;
const [harness, samples] = [new Harness(folders), new Samples()];
ensureChromium();
const version = await harness.start();
if (wants("opening")) await measureOpening(harness, samples, plan, "local");
if (wants("slow-link")) await measureOpening(harness, samples, plan, "slow");
if (wants("games")) await measureGames(harness, samples, plan);
for (const shape of wants("trees") ? shapes : []) {
  for (const n of values.sizes?.split(",").map(Number) ?? SIZES)
    await measureTree(harness, samples, { ...plan, shape, n });
}
await harness.stop();
console.log(`Medians of ${runs} runs; Chromium ${version}; ${cpus().length} cores of ${cpus()[0].model}.\n`);
console.log(report(samples, plan));
