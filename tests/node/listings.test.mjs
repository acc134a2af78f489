// The solutions that the page shows are compiled and run as LeetCode would, and compared with the core.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { parseTree } from "../../dist/index.js";
import { levelOrder, SHAPES } from "../trees.mjs";
import { read } from "./files.mjs";

// Each judge reads a tree a line, in level order with 0 for a gap, and prints the answer for every x.
const LANGUAGES = {
  python: {
    extension: "py",
    probe: ["python3", "--version"],
    commands: (file) => [["python3", file]],
  },
  go: {
    extension: "go",
    probe: ["go", "version"],
    commands: (file) => [["go", "run", file]],
  },
  rust: {
    extension: "rs",
    probe: ["rustc", "--version"],
    commands: (file) => [
      ["rustc", "--edition", "2021", "-D", "warnings", file, "-o", `${file}.exe`],
      [`${file}.exe`],
    ],
  },
};

const lists = SHAPES.flatMap((shape) => [1, 2, 3, 4, 7, 12, 25, 60, 99].map((n) => levelOrder(shape, n, n)));
const input = lists.map((list) => `${list.map((value) => value ?? 0).join(" ")}\n`).join("");
const expected = [];
for (const list of lists) {
  const tree = await parseTree(list);
  for (let x = 1; x <= tree.size; x++) expected.push(String(tree.solve(x).winner === "blue"));
}

for (const [language, { extension, probe, commands }] of Object.entries(LANGUAGES)) {
  const skip =
    !process.env.CI && spawnSync(probe[0], probe.slice(1)).status !== 0 && `${probe[0]} is not installed`;
  test(`the ${language} listing agrees with the core`, { skip }, (t) => {
    const folder = mkdtempSync(join(tmpdir(), "listing-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, `judge.${extension}`);
    const solution = read(`www/listings/solution.${extension}`);
    writeFileSync(
      file,
      read(`tests/node/judges/judge.${extension}`).replace(/^.* The solution goes here\.$/m, () => solution),
    );
    const outputs = commands(file).map(([command, ...args], index, all) =>
      execFileSync(command, args, { input: index === all.length - 1 ? input : "", encoding: "utf8" }),
    );
    assert.deepEqual(outputs.at(-1).toLowerCase().trim().split(/\s+/), expected);
  });
}
