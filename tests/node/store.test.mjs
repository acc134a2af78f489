// The element's store, which needs no DOM.

import assert from "node:assert/strict";
import test from "node:test";
import { bundleScripts } from "../../scripts/build/bundle.mjs";
import { fromRoot } from "./files.mjs";

const contents = 'export * from "./element/store.js"; export * from "./core/wasm.js";';
const [{ text }] = await bundleScripts({ stdin: { contents, resolveDir: fromRoot("www") }, format: "esm" });
const { Store, start } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

/** A store with what its element would have heard. */
function open(values) {
  const heard = { views: [], texts: {} };
  const store = new Store({
    onView: (view) => heard.views.push(view),
    onText: ({ name, text }) => Object.assign(heard.texts, { [name]: text }),
  });
  for (const [name, value] of Object.entries(values)) store.set(name, value);
  return { store, ...heard };
}

const click = (store, node) => store.dispatch({ tap: { at: { x: 0, y: 0 }, node, isRepeat: false } });

test("before the wasm has started, properties give back what was set", async () => {
  const { store, views } = open({ tree: [1, null, 2], x: "2", predict: "", moves: "6,2" });
  const { tree, x, predict, moves, mode } = store.state;
  assert.deepEqual([tree, x, predict, moves, mode, views], ["[1,null,2]", 2, true, [6, 2], "regions", []]);
  await start("en");
});

test("the host's changes make one view together, and a click makes one more", () => {
  const { store, views, texts } = open({ tree: "1 2 3", x: 1, mode: "play" });
  store.sync();
  assert.equal(views.length, 1);
  click(store, 2);
  assert.equal(views.length, 2);
  assert.deepEqual(texts, { tree: "1 2 3", x: "1", mode: "play", y: "2", moves: "3" });
  assert.deepEqual([store.get("tree"), store.state.tree], ["1 2 3", "[1,2,3]"]);
});

test("what a property gives is a copy", () => {
  const { store } = open({ x: 3, mode: "play", y: 1, moves: [6] });
  store.get("moves").push(9);
  store.state.moves.push(9);
  assert.deepEqual(store.state.moves, [6]);
});

test("an array is refused as parseTree refuses it, and the last good tree stays", () => {
  const { store } = open({ tree: [1, 2, 3] });
  const refusals = [
    [[[1, 2], [3]], /Item 0 cannot be a value/],
    [[1, "2"], /Item 1 cannot be a value/],
    [new Array(2 ** 31), /over 32 MiB/],
  ];
  for (const [array, message] of refusals) {
    store.set("tree", array);
    assert.equal(store.state.tree, "[1,2,3]");
    assert.match(store.view.messages[0].text, message);
  }
});

test("a released store wakes with its game, its text, its language and the host's spelling", () => {
  const { store, texts } = open({ tree: "1 2 3", x: 1, mode: "PLAY", lang: "zh", controls: "all" });
  click(store, 2);
  store.release();
  assert.match(
    store.ask((core) => core.svg(false, false, new Uint32Array(), null, 0)),
    /lang="zh-CN"/,
  );
  assert.deepEqual([store.ask((core) => core.text()), store.state.y, texts.mode], ["1 2 3", 2, "PLAY"]);
  store.release();
  store.set("x", 2);
  assert.deepEqual([store.state.y, store.view.solution.parent], [null, 2]);
});

test("a session carries the work to another store, and what is no session is ignored", () => {
  const first = open({ tree: "[4,5,6]", x: 5, controls: "all" }).store;
  first.dispatch({ press: { command: "quiz", isRepeat: false } });
  const { store, texts } = open({ x: 1 });
  store.session = { settings: "from another release" };
  assert.equal(store.state.x, 1);
  store.session = structuredClone(first.session);
  assert.deepEqual([store.state, texts.predict], [first.state, ""]);
  store.dispatch({ press: { command: "end-quiz", isRepeat: false } });
  assert.deepEqual([store.state.tree, store.state.x], ["[4,5,6]", 5]);
});

test("a huge tree makes way for the next, and comes back if that is refused", () => {
  const huge = `[${Array.from({ length: 200_001 }, (_, index) => index + 1)}]`;
  const { store } = open({ tree: huge, x: 2 });
  store.sync();
  store.set("tree", "[1,oops]");
  assert.deepEqual([store.state.tree, store.view.tree.size], ["[1,oops]", 200_001]);
  assert.match(store.view.messages[0].text, /oops/);
  store.set("tree", huge);
  store.sync();
  store.set("tree", "[1,2,3]");
  assert.deepEqual([store.state.x, store.view.tree.size, store.view.messages], [2, 3, []]);
});

test("property, attribute and state agree after a session and later changes", () => {
  const { store, texts } = open({ tree: "[1,2,3]", x: 1 });
  const { session } = store;
  store.session = session;
  store.set("tree", "[5,6,7]");
  store.set("x", 6);
  assert.deepEqual(
    [store.state.tree, store.get("tree"), texts.tree, texts.x],
    ["[5,6,7]", "[5,6,7]", "[5,6,7]", "6"],
  );
});

test("the state follows a paste of the last good tree over the host's wrong text", () => {
  const { store } = open({ tree: "[1,2,3]", controls: "all" });
  store.sync();
  store.set("tree", "[1,2,3,oops]");
  assert.equal(store.state.tree, "[1,2,3,oops]");
  store.dispatch({ write: { value: "[1,2,3]", from: 0, caret: 7 } });
  assert.equal(store.state.tree, "[1,2,3]");
});

test("a session whose tree no longer reads changes nothing", () => {
  const session = JSON.parse(
    JSON.stringify(open({ tree: "[4,5,6]" }).store.session).replace("[4,5,6]", "[4,five]"),
  );
  const { store } = open({ tree: "[1,2,3]" });
  store.session = session;
  assert.deepEqual([store.state.tree, store.view.messages], ["[1,2,3]", []]);
});
