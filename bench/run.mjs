// `npm run bench [-- --runs 5 --shapes complete,random,chain --sizes 101,10001]`: the product beside its peers.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { run, say } from "../scripts/shell.mjs";
import { SHAPES } from "../tests/trees.mjs";

const TEXT = { type: "string" };
const { values } = parseArgs({ options: { runs: TEXT, shapes: TEXT, sizes: TEXT } });

await import("../scripts/build.mjs");
if (!existsSync("bench/node_modules")) {
  say("Installing the peers");
  run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: "bench" });
}
// Loaded only now, because they need the build and its packages.
const { ensureChromium } = await import("../scripts/browsers.mjs");
const { Harness } = await import("./harness.mjs");
const { measureOnce, measureTree, Samples, SIZES } = await import("./measure.mjs");
const { report } = await import("./report.mjs");

const runs = Number(values.runs ?? 5);
const shapes = values.shapes?.split(",") ?? SHAPES;
const [harness, samples] = [new Harness(), new Samples()];
ensureChromium();
const version = await harness.start();
await measureOnce(harness, samples, runs);
for (const shape of shapes) {
  for (const n of values.sizes?.split(",").map(Number) ?? SIZES)
    await measureTree(harness, samples, { shape, n, runs });
}
await harness.stop();
console.log(`Medians of ${runs} runs; Chromium ${version}; ${cpus().length} cores of ${cpus()[0].model}.\n`);
console.log(report(samples, shapes));
