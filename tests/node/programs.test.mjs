// Random Python and JavaScript programs are really run, and their reading is compared with what the solver received.

import assert from "node:assert/strict";
import test from "node:test";
import { parseTree } from "../../dist/index.js";
import { compare, describe } from "../programs/compare.mjs";
import { programs } from "../programs/generate.mjs";
import { run } from "../programs/run.mjs";

const tally = await compare(run(programs(3000, 1145)), parseTree);

test("a program is read as its solver's case, as that tree without an x, or not at all", () => {
  assert.equal(tally.wrong.map(describe)[0], undefined);
  assert.ok(tally.right.length > 500 && tally.refused.length > 200);
});

test("a program within the followed subset is read whole", () => {
  const unread = [...tally.lacksX, ...tally.refused].filter((program) => program.isFollowed);
  assert.equal(unread.map(describe)[0], undefined);
});
