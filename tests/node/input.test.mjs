// Each row of inputs.jsonl is a text with its tree, x and notes, or with its error and the text it points at.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { parseTree } from "../../dist/index.js";

const lines = readFileSync(new URL("inputs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");

for (const row of lines.map((line) => JSON.parse(line))) {
  test(`text: ${row.name}`, async () => {
    const reading = parseTree(row.text, { notation: row.notation });
    if (row.error) {
      return assert.rejects(reading, ({ code, message, start, end }) => {
        assert.equal(code, row.error, message);
        assert.ok(start >= 0 && start <= end && end <= row.text.length);
        if (row.at) assert.equal(row.text.slice(start, end), row.at);
        if (row.says) assert.match(message, new RegExp(row.says));
        return true;
      });
    }
    const tree = await reading;
    const notes = tree.notes.map(({ code }) => code);
    assert.deepEqual({ tree: `${tree}`, x: tree.x, notes }, { tree: row.tree, x: row.x, notes: row.notes });
  });
}

test("the same list is true in level order and false as a heap", async () => {
  const winner = async (notation) =>
    (await parseTree("[1,2,3,null,4,5,6,null,null,7]", { notation })).solve(1).winner;
  assert.deepEqual([await winner("level-order"), await winner("heap")], ["blue", "red"]);
});

test("in an array, a lone -1 is a value", async () => {
  assert.equal(`${await parseTree([1, -1, 2])}`, "[1,-1,2]");
});

test("an array's errors point at an index", async () => {
  await assert.rejects(parseTree([1, 2, 2.5]), { code: "syntax", start: 2, end: 3 });
  await assert.rejects(parseTree([1, "2"]), { code: "syntax", start: 1, end: 2 });
  await assert.rejects(parseTree([1, null, 5, 5]), { code: "duplicate", start: 3, end: 4 });
  await assert.rejects(parseTree([]), { code: "empty" });
});

test("offsets count as JavaScript does, also after characters outside the basic plane", async () => {
  await assert.rejects(parseTree("🌳 [1,oops]"), { start: 6, end: 10 });
});

test("what is neither text nor an array is refused", async () => {
  for (const input of [undefined, null, 7, {}]) await assert.rejects(parseTree(input), { code: "syntax" });
  await assert.rejects(parseTree("[1]", { notation: "inorder" }), { code: "bad-state" });
});

test("past a limit the input is refused, and the module stays usable", async () => {
  const tooMany = Array.from({ length: 2 ** 20 + 1 }, (_, index) => index + 1);
  const tooDeep = Array.from({ length: 2001 }, (_, index) => `TreeNode(${index + 1},`).join("");
  for (const input of [tooMany, `[${tooMany}]`, tooDeep, " ".repeat(2 ** 25 + 1)]) {
    await assert.rejects(parseTree(input), { code: "too-large" });
  }
  assert.equal((await parseTree(tooMany.slice(1))).size, 2 ** 20);
});
