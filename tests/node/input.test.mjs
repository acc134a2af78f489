// What crosses the boundary with a text. The parser itself is tested in Rust, on the rows of inputs.jsonl.

import assert from "node:assert/strict";
import test from "node:test";
import { parseTree } from "../../dist/index.js";

test("a text's tree, x and notes arrive", async () => {
  const tree = await parseTree("输入：root = [1,-1,2], n = 3, x = 2");
  const notes = tree.notes.map(({ code }) => code);
  assert.deepEqual(
    [`${tree}`, tree.x, notes],
    ["[1,null,2]", 2, ["gap-marker", "count-mismatch", "outside-constraints"]],
  );
});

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
  const tooDeep =
    Array.from({ length: 2001 }, (_, index) => `TreeNode(${index + 1},`).join("") + ")".repeat(2001);
  for (const input of [tooMany, `[${tooMany}]`, tooDeep, "[1]\n".repeat(2 ** 21), " ".repeat(2 ** 25 + 1)]) {
    await assert.rejects(parseTree(input), { code: "too-large" });
  }
  assert.equal((await parseTree(tooMany.slice(1))).size, 2 ** 20);
});
