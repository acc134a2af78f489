// What the article states, against the core; its follow-ups, run; and its translations, against it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { parseHTML } from "linkedom";
import { parseTree } from "../../dist/index.js";
import { everyTree } from "../trees.mjs";
import { filesIn, fromRoot, read } from "./files.mjs";

const { document } = parseHTML(read("index.html"));
const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
const attributes = (element) =>
  Object.fromEntries(element.attributes.map(({ name, value }) => [name, value]));
const cues = (id) => all(`#${id} tree-coloring-cue`).map(attributes);
const boldNumbers = (id) => all(`#${id} b`).map(({ textContent }) => Number(textContent.replaceAll(",", "")));
const largest = ({ left, right, parent }) => Math.max(left, right, parent);

/** The state behind the link with these words. */
async function linked(words) {
  const link = all("a").find(({ textContent }) => textContent.replace(/\s+/g, " ").includes(words));
  const state = Object.fromEntries(new URLSearchParams(link.getAttribute("href").slice(1)));
  const tree = await parseTree(state.tree);
  return { state, tree, x: Number(state.x), solution: tree.solve(Number(state.x)) };
}

/** A figure's tree and x. */
async function figure(id) {
  const { tree, x } = attributes(document.getElementById(id));
  return [await parseTree(tree), Number(x)];
}

test("the regions that are counted", async () => {
  const [tree, x] = await figure("cut");
  assert.deepEqual(
    boldNumbers("counts-text"),
    cues("counts-text").flatMap(({ highlight }) => (highlight ? tree.solve(x)[highlight] : [])),
  );
});

test("the games at the door are played to the end, with best moves", async () => {
  const [tree, x] = await figure("door");
  const totals = cues("largest-text").map(({ y, moves }) => {
    const game = tree.play(x, Number(y));
    for (const move of moves.split(",").map(Number)) {
      assert.ok(game.bestMoves().includes(move), `y = ${y}, move ${move}`);
      game.move(move);
    }
    assert.equal(game.turn, null);
    return game.score().blue;
  });
  assert.deepEqual(boldNumbers("largest-text"), totals);
});

test("one step of x turns the result, the bound is reached, and the centroid is one", async () => {
  const [tree] = await figure("half");
  const solutions = cues("half-text").map((cue) => tree.solve(Number(cue.x)));
  assert.deepEqual(
    solutions.map(({ winner }) => winner),
    ["red", "blue"],
  );
  assert.deepEqual(boldNumbers("half-text"), solutions.map(largest));
  const [bounded, x] = await figure("bound");
  assert.deepEqual(boldNumbers("proof-text"), [Math.max(...bounded.replies(x).map(({ blue }) => blue))]);
  const [other] = await figure("openings");
  assert.deepEqual(other.centroids(), [Number(cues("centre-text")[1].highlight)]);
});

test("the steps that are pointed at", async () => {
  const [tree, x] = await figure("walk");
  const [record, subtract] = cues("code-text").map(({ step }) => tree.toSvg({ x, mode: "steps", step }));
  assert.match(record, /<title>2 is x/);
  assert.match(subtract, /<title>The parent side is all the rest/);
});

test("the y that win in LeetCode's first example", async () => {
  const { tree, x } = await linked("Both win");
  const wins = tree.replies(x).filter(({ red, blue }) => blue > red);
  assert.deepEqual(
    wins.map(({ y }) => y),
    [1, 2, 4, 5],
  );
  assert.deepEqual(boldNumbers("edges-text"), [wins[0].blue, wins[1].blue]);
});

test("the depths of the call stack, and the numbers of games", async () => {
  const cases = [await linked("deep in a balanced tree"), await linked("deep in a chain")];
  const depths = cases.map(({ tree, state }) =>
    Number(tree.toSvg(state).match(/is (\d+) deep, and \1 at its/)[1]),
  );
  const [, x] = await figure("search");
  const trees = await Promise.all(cues("cost-text").map(({ tree }) => parseTree(tree)));
  const games = await Promise.all(trees.map(async (tree) => (await tree.bruteForce(x)).games));
  const sizes = all("#cost-text tree-coloring-cue").map(({ textContent }) =>
    Number.parseInt(textContent, 10),
  );
  assert.deepEqual([sizes, boldNumbers("cost-text")], [trees.map(({ size }) => size), [...depths, ...games]]);
});

test("each link shows what its words say", async () => {
  assert.equal((await linked("exactly half")).solution.winner, "draw");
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

test("the follow-ups agree with the core on every tree of up to 7 nodes", async () => {
  const cases = [];
  for (const { root, list, n } of everyTree(7)) {
    const tree = await parseTree(list);
    const wins = Array.from({ length: n }, (_, index) => tree.solve(index + 1).winner === "blue");
    cases.push({ root, n, wins, centroids: tree.centroids() });
  }
  const files = [fromRoot("tests/node/follow_ups.py"), fromRoot("www/listings/follow-ups")];
  assert.equal(
    execFileSync("python3", files, { input: JSON.stringify(cases), encoding: "utf8" }).trim(),
    "625",
  );
});

test("each translation replaces every word, and keeps every cue, link, number and piece of code", () => {
  const translations = filesIn("www/words", ".html");
  assert.notDeepEqual(translations, []);
  const facts = (element) =>
    [
      ...all("tree-coloring-cue, a, [id]", element).map((it) =>
        JSON.stringify(attributes(it)).replace("leetcode.cn", "leetcode.com"),
      ),
      ...all("b, code", element).map(({ textContent }) => textContent),
      ...(element.textContent.match(/\d+/g) ?? []),
    ].sort();
  for (const path of translations) {
    const rest = document.body.cloneNode(true);
    for (const translated of parseHTML(`<main>${read(path)}</main>`).document.documentElement.children) {
      const original = rest.querySelector(`#${translated.id}`);
      assert.deepEqual(facts(translated), facts(original), `${path}: ${translated.id}`);
      original.remove();
    }
    for (const element of all("style, #unbuilt, #language, #question", rest)) element.remove();
    assert.equal(rest.textContent.trim(), "", path);
  }
});
