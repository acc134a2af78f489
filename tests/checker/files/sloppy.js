#!/usr/bin/env node
const assert = require("node:assert");
const { TreeNode } = require("../tree");
const check = `}; $& __CASES__ \``;
console.log("Output", [9, 8, 7], check);

var btreeGameWinningMove = function (root, n, x) {
  assert(root instanceof TreeNode && !root.seen);
  root.seen = true;
  largest = 0;
  (function size(node) {
    if (node === null) return 0;
    const [a, b] = [size(node.left), size(node.right)];
    if (node.val === x) largest = Math.max(a, b, n - a - b - 1);
    return a + b + 1;
  })(root);
  return largest > n / 2;
};

module.exports = btreeGameWinningMove;
if (require.main === module) process.exit(3); // no line end follows