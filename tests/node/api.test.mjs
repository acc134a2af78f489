import assert from "node:assert/strict";
import test from "node:test";
import { parseTree } from "../../dist/index.js";
import { levelOrder } from "../trees.mjs";

const complete = (n) => parseTree(Array.from({ length: n }, (_, index) => index + 1));
const example = await complete(11);

test("solve, regions and centroids", async () => {
  assert.deepEqual(example.solve(3), { left: 1, right: 1, parent: 8, winner: "blue", bestY: 1 });
  assert.deepEqual(example.regions(2), { left: [4, 8, 9], right: [5, 10, 11], parent: [1, 3, 6, 7] });
  assert.deepEqual(example.centroids(), [2]);
  assert.deepEqual((await complete(1)).solve(1), {
    left: 0,
    right: 0,
    parent: 0,
    winner: "red",
    bestY: null,
  });
  const even = await parseTree("[9,2,3,4]");
  assert.deepEqual([even.solve(9).winner, even.centroids()], ["draw", [2, 9]]);
});

test("nodes ascend, with their neighbours and places, whatever the values", async () => {
  assert.deepEqual((await parseTree("[0,2147483647,-2147483648,null,5]")).nodes(), [
    { value: -2147483648, parent: 0, left: null, right: null, depth: 1, column: 1 },
    { value: 0, parent: null, left: 2147483647, right: -2147483648, depth: 0, column: 0 },
    { value: 5, parent: 2147483647, left: null, right: null, depth: 2, column: 0 },
    { value: 2147483647, parent: 0, left: null, right: 5, depth: 1, column: -1 },
  ]);
});

test("nodes stand as the product draws them", async () => {
  const tree = await parseTree(levelOrder("random", 21));
  const drawn = tree.toSvg().matchAll(/data-value="(\d+)" transform="translate\((\S+) (\S+)\)/g);
  const places = new Map(Array.from(drawn, ([, value, x, y]) => [Number(value), { x, y }]));
  const nodes = tree.nodes();
  const [root, child] = nodes;
  const across = (node) => places.get(node.value).x - places.get(root.value).x;
  const down = (node) => places.get(node.value).y - places.get(root.value).y;
  for (const node of nodes) {
    assert.equal(Math.round((across(node) / across(child)) * child.column) + 0, node.column);
    assert.equal(Math.round(down(node) / down(child)), node.depth);
  }
});

test("nodes lists a chain of a million", async () => {
  const tree = await parseTree(levelOrder("chain", 1_000_000));
  const last = { value: 1_000_000, parent: 999_999, left: null, right: null };
  assert.deepEqual(tree.nodes().at(-1), { ...last, depth: 999_999, column: -999_999 });
  tree.free();
  assert.throws(() => tree.nodes(), { code: "freed" });
});

test("replies score every y", () => {
  const replies = example.replies(3);
  assert.deepEqual(replies[0], { y: 1, red: 3, blue: 8 });
  assert.equal(
    replies.map(({ y, blue }) => `${y}:${blue}`).join(" "),
    "1:8 2:7 4:7 5:7 6:1 7:1 8:3 9:3 10:3 11:3",
  );
});

test("only a node's exact value names it", async () => {
  const game = example.play(3, 1);
  const calls = ["solve", "regions", "replies"].map((name) => (node) => example[name](node));
  calls.push(
    (node) => example.play(3, node),
    (node) => game.move(node),
    (node) => game.owner(node),
  );
  for (const node of [0, 12, 2.7, 2 ** 32 + 2, Number.NaN, "2", null, undefined]) {
    for (const call of calls) assert.throws(() => call(node), { code: "unknown-node" });
    await assert.rejects(example.bruteForce(node), { code: "unknown-node" });
  }
});

test("a game from the openings to the end, with a pass and undo", () => {
  const game = example.play(3, 4);
  assert.deepEqual([game.turn, game.legalMoves(), game.bestMoves()], ["red", [1, 6, 7], [1, 6, 7]]);
  game.move(6);
  assert.deepEqual([game.turn, game.legalMoves(), game.forecast()], ["blue", [2, 8, 9], { red: 4, blue: 7 }]);
  game.move(8);
  game.move(1);
  assert.deepEqual(game.bestMoves(), [2]);
  for (const node of [2, 7, 9]) game.move(node);
  assert.deepEqual([game.turn, game.owner(7), game.owner(5)], ["blue", "red", null]);
  while (game.turn) game.move(game.bestMoves()[0]);
  assert.deepEqual([game.score(), game.legalMoves()], [{ red: 4, blue: 7 }, []]);
  game.undo();
  assert.deepEqual([game.turn, game.moves], ["blue", [6, 8, 1, 2, 7, 9, 5, 10]]);
});

test("an illegal move says why and changes nothing", () => {
  assert.throws(() => example.play(3, 3), { code: "illegal-move" });
  const game = example.play(3, 1);
  assert.throws(() => game.move(4), { code: "illegal-move", message: /^4 touches none of Red's nodes/ });
  game.undo();
  assert.deepEqual([game.turn, game.moves, game.score()], ["red", [], { red: 1, blue: 1 }]);
});

test("brute force reports each y and ends with the counted answer", async () => {
  const [tree, seen] = [await complete(15), []];
  const result = await tree.bruteForce(3, { onProgress: (progress) => seen.push(progress) });
  assert.deepEqual(result, { winner: "blue", blue: 8, games: 1_964_800 });
  assert.deepEqual(seen.at(-1), {
    games: 1_964_800,
    finished: tree.replies(3).map(({ y, blue }) => ({ y, blue })),
  });
  assert.deepEqual(await (await complete(1)).bruteForce(1), { winner: "red", blue: 0, games: 0 });
});

test("an abort rejects with its reason, and timers run during a search", async () => {
  const [controller, reason] = [new AbortController(), new Error("enough")];
  const search = (await complete(99)).bruteForce(3, { signal: controller.signal });
  setTimeout(() => controller.abort(reason));
  await assert.rejects(search, (error) => error === reason);
});

test("a freed tree and its games say so, and others go on", async () => {
  const tree = await complete(99);
  const [game, search] = [tree.play(1, 2), tree.bruteForce(1)];
  tree[Symbol.dispose]();
  tree.free();
  for (const call of [() => tree.solve(1), () => `${tree}`, () => tree.toSvg(), () => game.turn]) {
    assert.throws(call, { code: "freed" });
  }
  await assert.rejects(search, { code: "freed" });
  assert.equal(example.solve(3).parent, 8);
});

test("a picture stands alone in every mode", () => {
  const titles = [
    [{ x: 3 }, "Blue wins, 8 to 3, by taking y = 1. Answer: true"],
    [{ x: 3, predict: true }, "Red took x = 3. Can Blue win?"],
    [{ x: 3, mode: "play", y: 1, moves: [6] }, "Blue to move."],
    [{ x: 3, mode: "steps", step: 24 }, "The largest of 1, 1 and 8 is 8."],
    [{ x: 2, mode: "brute-force" }, "Brute force agrees with counting. Red wins, 7 to 4. Answer: false"],
  ];
  for (const [state, title] of titles) {
    const svg = example.toSvg(state);
    assert.equal(svg.match(/<title>(.*)<\/title>\s*<desc>.+<\/desc>/)[1], title);
    assert.equal(svg.match(/data-value=/g).length, 11);
    assert.doesNotMatch(svg, /var\(|href|<script|<style|NaN/);
  }
  assert.notEqual(example.toSvg({ theme: "dark" }), example.toSvg());
});

test("a wrong state is refused by its kind", () => {
  assert.throws(() => example.toSvg({ mode: "dance" }), { code: "bad-state", message: /regions, play/ });
  assert.throws(() => example.toSvg({ x: 99 }), { code: "unknown-node" });
  assert.throws(() => example.toSvg({ x: 3, mode: "play", y: 1, moves: [4] }), { code: "illegal-move" });
});

test("a freed game says so, and its tree goes on", () => {
  const game = example.play(3, 1);
  game[Symbol.dispose]();
  game.free();
  assert.throws(() => game.turn, { code: "freed", message: /game has been freed/ });
  assert.equal(example.play(3, 1).turn, "red");
});

test("the span is what was read as the tree, counted as JavaScript counts", async () => {
  const text = "🌳 输入：root = [1,2,3], x = 2";
  const { start, end } = (await parseTree(text)).span;
  assert.equal(text.slice(start, end), "[1,2,3]");
  assert.deepEqual(example.span, { start: 0, end: 11 });
});

test("each mistake is told with this case's numbers", async () => {
  const cases = [
    [
      "[1,2,3]",
      1,
      "at-least-half",
      /answer true here\. The largest region has 1, which equals n\s\/\s2 rounded down/,
    ],
    [
      "[1,2,3,4,5,6,7,8,9,10,11]",
      3,
      "no-parent-side",
      /answer false here\. It sees 1 and 1, .* whose 8 is more than half of 11/,
    ],
    ["[1,null,2,null,3,4,5]", 2, "parent-side-only", /has only 1, but the right subtree has 3/],
    ["[1,null,2,null,3]", 2, "x-not-subtracted", /gets 2 for the parent side, which really has 1/],
    ["[1,2,3,4,5,6,7,8,9,10,11]", 2, "subtrees-added", /adds them up to 6, .* gets 4 at most/],
    ["[1,null,2,3]", 1, "values-as-places", /counts 1, 1 and 0, but this tree's regions have 0, 2 and 0/],
  ];
  for (const [text, x, code, message] of cases) {
    assert.match((await parseTree(text)).mistakes(x).find((it) => it.code === code).message, message);
  }
  assert.deepEqual(
    example.mistakes(3).map(({ code }) => code),
    ["no-parent-side"],
  );
  assert.throws(() => example.mistakes(12), { code: "unknown-node" });
});

test("a tree speaks the language that it was parsed in, with the same codes", async () => {
  const tree = await parseTree("[1,2,3], n = 5", { lang: "zh" });
  assert.deepEqual(tree.notes, [
    { code: "count-mismatch", message: "文本中写的是 n = 5，实际有 3 个节点，以实际为准。" },
  ]);
  assert.match(tree.mistakes(2)[0].message, /^如果只看/);
  assert.throws(() => tree.solve(9), { code: "unknown-node", message: /^树中没有节点 9/ });
  await assert.rejects(parseTree("[1,1]", { lang: "zh" }), { code: "duplicate", message: /出现了两次/ });
  await assert.rejects(parseTree("[1]", { lang: "fr" }), { code: "bad-state", message: /en, zh/ });
});

test("a picture can be bare, highlighted or animated", () => {
  assert.doesNotMatch(example.toSvg({ x: 3, show: "x" }), /wins|data-region/);
  assert.equal(example.toSvg({ x: 3, highlight: "left 1" }).match(/data-highlighted/g).length, 2);
  assert.match(
    example.toSvg({ x: 3, mode: "steps", animate: true }),
    /@keyframes.*prefers-reduced-motion|prefers-reduced-motion.*@keyframes/s,
  );
  for (const state of [{ x: 3, animate: true }, { show: "everything" }]) {
    assert.throws(() => example.toSvg(state), { code: "bad-state" });
  }
  assert.throws(() => example.toSvg({ x: 3, y: 99 }), { code: "unknown-node" });
});

test("a text that is too long gets one message, whether its characters or its bytes are too many", async () => {
  // The second has few enough characters to reach the core, which counts bytes.
  const texts = [" ".repeat(2 ** 25 + 1), "树".repeat(2 ** 25 / 3 + 1)];
  for (const lang of ["en", "zh"]) {
    const [early, late] = await Promise.all(texts.map((text) => parseTree(text, { lang }).catch((it) => it)));
    assert.deepEqual([early.code, late.code], ["too-large", "too-large"]);
    assert.equal(early.message, late.message);
  }
});
