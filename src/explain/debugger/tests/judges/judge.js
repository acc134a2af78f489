const { readFileSync } = require("node:fs");

function probe(...values) {
  console.log(values.map((value) => String(value?.val ?? value)).join("\t"));
}

// The solution goes here.

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const nodes = [];
  for (const [slot, val] of line.split(" ").map(Number).entries()) {
    if (val === 0) continue;
    nodes.push({ val, left: null, right: null });
    if (slot > 0) nodes[(slot - 1) >> 1][slot % 2 ? "left" : "right"] = nodes.at(-1);
  }
  for (const node of nodes) probe(btreeGameWinningMove(nodes[0], nodes.length, node.val));
}
