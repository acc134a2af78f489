// The numbers that the article states, against the core.

import assert from "node:assert/strict";
import test from "node:test";
import { parseTree } from "../../dist/index.js";
import { levelOrder } from "../trees.mjs";
import { read } from "./files.mjs";

const article = read("index.html").replaceAll("&amp;", "&");
const paragraph = (id) => article.match(new RegExp(`<p id="${id}">.*?</p>`, "s"))[0];
const boldNumbers = (id) =>
  Array.from(paragraph(id).matchAll(/<b>([\d,]+)<\/b>/g), ([, text]) => Number(text.replaceAll(",", "")));
const complete = (n) => parseTree(levelOrder("complete", n));

/** The state behind the link with these words. */
async function linked(words) {
  const [, fragment] = article.match(new RegExp(`<a href="#([^"]+)">(?:<b>[\\d,]+</b> )?${words}`));
  const state = Object.fromEntries(new URLSearchParams(fragment));
  const tree = await parseTree(state.tree);
  return { state, tree, x: Number(state.x), solution: tree.solve(Number(state.x)) };
}

test("the first example's regions", async () => {
  const { left, right, parent } = (await complete(11)).solve(3);
  assert.deepEqual(boldNumbers("example-counts"), [left, right, parent]);
});

test("the totals for the y that are named", async () => {
  const replies = (await complete(11)).replies(3);
  const named = Array.from(paragraph("example-replies").matchAll(/y = (\d+)/g), ([, y]) => Number(y));
  assert.deepEqual(
    boldNumbers("example-replies"),
    named.map((y) => replies.find((reply) => reply.y === y).blue),
  );
});

test("the numbers of games", async () => {
  const sizes = Array.from(paragraph("growth").matchAll(/<\/b>(?: games)? at (\d+)/g), ([, n]) => Number(n));
  const games = await Promise.all(sizes.map(async (n) => (await (await complete(n)).bruteForce(3)).games));
  assert.deepEqual([sizes.length, boldNumbers("growth")], [3, games]);
});

test("the depths of the call stack", async () => {
  const cases = [await linked("deep in a balanced tree"), await linked("deep in a chain")];
  const depths = cases.map(({ tree, state }) =>
    Number(tree.toSvg(state).match(/is (\d+) deep, and \1 at its/)[1]),
  );
  assert.deepEqual(boldNumbers("depths"), depths);
});

test("each link shows what its words say", async () => {
  assert.equal((await linked("exactly half")).solution.winner, "draw");
  const centroid = await linked("just one winning x");
  assert.deepEqual(centroid.tree.centroids(), [centroid.x]);
  assert.deepEqual((await linked("One node")).solution, {
    left: 0,
    right: 0,
    parent: 0,
    winner: "red",
    bestY: null,
  });
  assert.equal((await linked("x at the root")).solution.parent, 0);
  const leaf = await linked("x at a leaf");
  assert.deepEqual([leaf.solution.parent, leaf.solution.winner], [leaf.tree.size - 1, "blue"]);
});
