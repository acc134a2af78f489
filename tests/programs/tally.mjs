// node tests/programs/tally.mjs [COUNT] [SEED] [DIST]: a long run. It prints the shortest programs that were misread.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compare, describe } from "./compare.mjs";
import { programs } from "./generate.mjs";
import { run } from "./run.mjs";

const [count = "50000", seed = "1", dist = "dist"] = process.argv.slice(2);
const { parseTree } = await import(pathToFileURL(resolve(dist, "index.js")).href);

// Some programs fail, so twice as many are written.
const ran = run(programs(2 * Number(count), Number(seed)));
const tally = await compare(ran.slice(0, Number(count)), parseTree);
const shortest = tally.wrong.toSorted((a, b) => a.text.length - b.text.length).slice(0, 5);
for (const program of shortest) console.log(describe(program));
for (const [outcome, found] of Object.entries(tally)) console.log(`${outcome}: ${found.length}`);
process.exitCode = tally.wrong.length > 0 ? 1 : 0;
