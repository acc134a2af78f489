// The numbers that the article states, against the core; and its translations, against it.

import assert from "node:assert/strict";
import test from "node:test";
import { parseTree } from "../../dist/index.js";
import { levelOrder } from "../trees.mjs";
import { filesIn, read } from "./files.mjs";

const article = read("index.html").replaceAll("&amp;", "&");
const element = (id) => new RegExp(`<([\\w-]+)[^<>]* id="${id}".*?</\\1>`, "s");
const paragraph = (id) => article.match(element(id))[0];
const attributes = (tag) =>
  Object.fromEntries(Array.from(tag.matchAll(/(\w+)="(.*?)"/g), (it) => it.slice(1)));
const cues = (id) =>
  Array.from(paragraph(id).matchAll(/<tree-coloring-cue .*?>/g), ([tag]) => attributes(tag));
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

/** A figure's tree and x. */
async function figure(id) {
  const { tree, x } = attributes(paragraph(id));
  return [await (tree ? parseTree(tree) : complete(11)), Number(x)];
}

test("the regions that are counted", async () => {
  const [tree, x] = await figure("counts");
  const counts = cues("counts-caption").map(({ highlight }) => tree.solve(x)[highlight]);
  assert.deepEqual(boldNumbers("counts-caption"), counts.slice(0, 3));
});

test("the games behind the wall are played to the end, with best moves", async () => {
  const [tree, x] = await figure("wall");
  const totals = cues("wall-caption").map(({ y, moves }) => {
    const game = tree.play(x, Number(y));
    for (const move of moves.split(",").map(Number)) {
      assert.ok(game.bestMoves().includes(move), `y = ${y}, move ${move}`);
      game.move(move);
    }
    assert.equal(game.turn, null);
    return game.score().blue;
  });
  assert.deepEqual(boldNumbers("wall-caption"), totals);
});

test("the x that are compared have different winners, and the centroid is one", async () => {
  const [tree, x] = await figure("openings");
  const winners = cues("half-question").map((cue) => tree.solve(Number(cue.x)).winner);
  assert.deepEqual(winners, ["blue", "red"]);
  assert.deepEqual(tree.centroids(), [x]);
  assert.equal(cues("openings-caption")[0].highlight, `${x}`);
});

test("the steps that are pointed at", async () => {
  const [tree, x] = await figure("walk");
  const at = (id) => tree.toSvg({ x, mode: "steps", step: cues(id)[0].step });
  assert.match(at("walk-question"), /<title>3 is x/);
  assert.match(at("walk-caption"), /<title>The parent side is all the rest/);
});

test("the numbers of games", async () => {
  const [, x] = await figure("search");
  const trees = await Promise.all(cues("search-caption").map(({ tree }) => parseTree(tree)));
  const games = await Promise.all(trees.map(async (tree) => (await tree.bruteForce(x)).games));
  const sizes = Array.from(paragraph("search-caption").matchAll(/(\d+) nodes/g), ([, n]) => Number(n));
  assert.deepEqual([sizes, boldNumbers("search-caption")], [trees.map(({ size }) => size), games]);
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

test("each translation replaces every word, and keeps every cue, link, number and piece of code", () => {
  const translations = filesIn("www/words", ".html");
  assert.notDeepEqual(translations, []);
  const facts = (markup) => markup.match(/<(tree-coloring-cue|a) .*?>|<(b|code)>.*?<\/\2>|\d+/g)?.sort();
  for (const path of translations) {
    const translation = read(path).replaceAll("&amp;", "&");
    let rest = article.slice(article.indexOf("<header>")).replace(/<noscript>.*?<\/noscript>/s, "");
    for (const [, id] of translation.matchAll(/ id="(.*?)"/g)) {
      const inner = (page) => page.match(element(id))[0].replace(/^<.*?>|<[^<]*$/g, "");
      assert.deepEqual(facts(inner(translation)), facts(inner(article)), `${path}: ${id}`);
      rest = rest.replace(element(id), "");
    }
    assert.equal(rest.replace(/<.*?>/gs, "").trim(), "", path);
  }
});
