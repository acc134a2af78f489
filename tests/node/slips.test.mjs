// Each counting slip, against a solution that really makes it, on every tree of up to 7 nodes.

import assert from "node:assert/strict";
import test from "node:test";
import { parseTree } from "../../dist/index.js";
import { everyTree } from "../trees.mjs";

const size = (node) => (node ? size(node.left) + size(node.right) + 1 : 0);
const height = (node) => (node ? Math.max(height(node.left), height(node.right)) + 1 : 0);
const edges = (node) =>
  [node?.left, node?.right].reduce((sum, child) => sum + (child ? edges(child) + 1 : 0), 0);
const find = (node, x) => node && (node.val === x ? node : (find(node.left, x) ?? find(node.right, x)));
const withParent = (n, left, right) => ({ left, right, parent: n - left - right - 1 });
const measuring = (measure) => (root, n, x) =>
  withParent(n, measure(find(root, x).left), measure(find(root, x).right));

const SOLUTIONS = {
  "counts-not-kept"(root, n, x) {
    const [left, right] = [0, 0];
    const count = (node, left, right) => {
      if (!node) return 0;
      const [a, b] = [count(node.left, left, right), count(node.right, left, right)];
      if (node.val === x) [left, right] = [a, b];
      return a + b + 1;
    };
    count(root, left, right);
    return withParent(n, left, right);
  },
  "counts-at-root"(root, n) {
    let [left, right] = [0, 0];
    const count = (node) => {
      if (!node) return 0;
      [left, right] = [count(node.left), count(node.right)];
      return left + right + 1;
    };
    count(root);
    return withParent(n, left, right);
  },
  "counts-overwritten"(root, n) {
    let [left, right] = [0, 0];
    const count = (node) => {
      if (!node) return 0;
      left = count(node.left);
      right = count(node.right);
      return left + right + 1;
    };
    count(root);
    return withParent(n, left, right);
  },
  "height-for-size": measuring(height),
  "edges-for-nodes": measuring(edges),
  "x-in-subtrees": measuring((node) => size(node) + 1),
  "x-not-subtracted"(root, n, x) {
    const [left, right] = [size(find(root, x).left), size(find(root, x).right)];
    return { left, right, parent: n - left - right };
  },
  "values-as-places"(_root, n, x) {
    const count = (value) => (value > n ? 0 : count(2 * value) + count(2 * value + 1) + 1);
    return withParent(n, count(2 * x), count(2 * x + 1));
  },
};

test("the slips are exactly the wrong solutions that print these counts", async () => {
  const named = new Set();
  for (const { root, list, n } of everyTree(7)) {
    const tree = await parseTree(list);
    for (let x = 1; x <= n; x++) {
      const printed = Object.entries(SOLUTIONS).map(([code, solve]) => [
        code,
        JSON.stringify(solve(root, n, x)),
      ]);
      const right = JSON.stringify(measuring(size)(root, n, x));
      for (const [, counts] of printed) {
        const expected = printed
          .filter(([, other]) => other === counts && counts !== right)
          .map(([code]) => code);
        const found = tree.slips(x, JSON.parse(counts)).map(({ code }) => code);
        assert.deepEqual(found, expected, `${tree}, x = ${x}, ${counts}`);
        for (const code of found) named.add(code);
      }
    }
    tree.free();
  }
  assert.equal(named.size, Object.keys(SOLUTIONS).length);
});

test("counts that nothing explains give no slip, and a count must be a whole number", async () => {
  const tree = await parseTree("[1,2,3]");
  assert.deepEqual(tree.slips(1, { left: 9, right: -9, parent: 9 }), []);
  for (const counts of [
    { left: 1.5, right: 1, parent: 0 },
    { left: "1", right: 1, parent: 0 },
    { left: 1 },
    undefined,
  ])
    assert.throws(() => tree.slips(1, counts), { code: "bad-state" });
  assert.throws(() => tree.slips(9, { left: 1, right: 1, parent: 0 }), { code: "unknown-node" });
});
