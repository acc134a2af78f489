// The API and the command line when WebAssembly really runs out of memory.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { treeText } from "../trees.mjs";
import { fromRoot } from "./files.mjs";

const node = (args, input) =>
  spawnSync(process.execPath, ["--wasm-max-mem-pages=250", ...args], {
    input,
    encoding: "utf8",
    cwd: fromRoot(""),
  });

/** Runs in a process of its own, and prints how each call fails. */
async function exhaust() {
  const { parseTree } = await import("./dist/index.js");
  const tree = await parseTree(Array.from({ length: 40_001 }, (_, index) => (index % 2 ? null : index + 1)));
  const games = [];
  const failure = (work) => {
    try {
      work();
      return null;
    } catch ({ code, message }) {
      return { code, message };
    }
  };
  const first = failure(() => {
    for (;;) {
      games.push(tree.play(1, 3));
      for (let node = 5; node < 40_000; node += 2) games.at(-1).move(node);
    }
  });
  const again = failure(() => games.at(-1).score());
  const others = [() => games[0].score(), () => games.at(-1).free(), () => tree.solve(1), () => tree.free()];
  console.log(JSON.stringify({ first, again, others: others.map(failure) }));
}

test("a game that runs out of memory says so each time, and can be freed", () => {
  const { first, again, others } = JSON.parse(
    node(["--input-type=module", "-e", `await (${exhaust})()`]).stdout,
  );
  assert.equal(first.code, "no-wasm");
  assert.match(first.message, /out of memory/);
  assert.deepEqual([again, others], [first, [null, null, null, null]]);
});

test("the command line names memory, and no page", () => {
  const { status, stderr } = node(["dist/cli.js", "solve", "--x", "1"], treeText("complete", 1_000_001));
  assert.equal(status, 1);
  assert.match(stderr, /^tree-coloring-game: WebAssembly has run out of memory/);
  assert.doesNotMatch(stderr, /page/);
});
