// A seeded random walk over the real controls. After each action the widget must show what a new one
// shows when it is given the same state.

import { seededRandom, treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

const TEXTS = [
  ...["complete", "random", "chain"].flatMap((shape) => [2, 9, 17].map((n) => treeText(shape, n))),
  ...[treeText("random", 400), "[1]", "[1,-1,2]", "root = [5,3,8], x = 3", "[1,2,3,null,4,5,6,null,null,7]"],
  ...["TreeNode(1, TreeNode(2))", "[1,1]", "[1,oops", ""],
];

/** Runs in the page. Gives the first mismatch with the actions before it, or else how much was compared. */
async function walk({ texts, seed, length }) {
  const random = seededRandom(seed);
  Math.random = random;
  const any = (options) => options[Math.floor(random() * options.length)];
  const widget = document.querySelector("tree-coloring-game");
  const all = (selector, scope = widget) => [...scope.shadowRoot.querySelectorAll(selector)];
  const fire = (target, event) => target?.dispatchEvent(event);
  const bubbling = { bubbles: true, composed: true, cancelable: true };
  const attributes = {
    tree: texts,
    notation: ["heap", "preorder", null, null],
    x: [1, 2, 3, 99, null],
    y: [1, 2, "none", null],
    moves: ["2", "6,2", null],
    step: [0, 3, 999],
    mode: ["regions", "play", "steps", "brute-force"],
    overlay: ["every-x", "every-y", null],
    side: ["red", "blue", "both"],
    predict: ["", null, null],
    theme: ["dark", null],
    code: ["java", "rust", null],
    highlight: ["left x", "2", null, null],
    show: ["x regions panel", null, null],
    fixed: ["", null, null, null],
    lang: ["zh", null],
  };

  /** What the box must hold after the last action. */
  let pasted = null;
  const click = () => {
    const node = any(all("[part=node]"));
    fire(node, new MouseEvent("click", bubbling));
    return `click ${node?.dataset.value}`;
  };
  const press = () => {
    const button = any(all("button:not(.copy, .open, .full-screen, [aria-disabled=true])"));
    button?.click();
    return `press ${button?.title || button?.textContent}`;
  };
  const type = () => {
    const key = any([
      "ArrowUp",
      "ArrowDown",
      "ArrowLeft",
      "ArrowRight",
      "Enter",
      " ",
      "l",
      "r",
      "s",
      "Delete",
      "+",
      "-",
    ]);
    fire(all("[role=tree]")[0], new KeyboardEvent("keydown", { key, ...bubbling }));
    return `key ${key}`;
  };
  const paste = () => {
    const [[box], text] = [all("textarea"), any(texts)];
    box?.focus();
    const caret = Math.floor(random() * box?.value.length);
    if (text && random() < 0.5) box?.setSelectionRange(caret, caret);
    else box?.select();
    if (box) document.execCommand(text ? "insertText" : "delete", false, text);
    pasted = box ? text : null;
    return `paste ${text.slice(0, 40)}`;
  };
  const configure = () => {
    const name = any(Object.keys(attributes));
    const value = any(attributes[name]);
    if (value === null) widget.removeAttribute(name);
    else widget.setAttribute(name, value);
    return `set ${name} ${String(value).slice(0, 40)}`;
  };
  const reinsert = async () => {
    widget.remove();
    if (random() < 0.5) await new Promise((resolve) => setTimeout(resolve));
    document.body.prepend(widget);
    return "reinsert";
  };
  const waitAFrame = () => new Promise(requestAnimationFrame).then(() => "frame");

  /** A search keeps its progress outside the state, and which nodes a zoom leaves in view is the reader's own. */
  const shown = (it, mode, hasAllNodes) => {
    const describe = (node) => (mode === "brute-force" ? node.id : node.getAttribute("aria-label"));
    const texts = mode === "brute-force" ? [] : all("[part=verdict], .scores, .variables, .stack", it);
    const nodes = hasAllNodes ? all("[part=node]", it).map(describe).sort() : [];
    return [...texts.map((text) => text.textContent), ...nodes].join("\n");
  };

  const actions = [
    click,
    click,
    click,
    press,
    press,
    press,
    press,
    type,
    type,
    paste,
    paste,
    configure,
    configure,
    reinsert,
    waitAFrame,
  ];
  const done = [];
  let compared = 0;
  await widget.updateComplete;
  while (done.length < length) {
    pasted = null;
    done.push(await any(actions)());
    await widget.updateComplete;
    if (pasted !== null && all("textarea")[0]?.value !== pasted)
      return { mismatch: { pasted, after: done.slice(-8) } };
    widget.act("skipReplay");
    await widget.updateComplete;
    const { state } = widget;
    const fresh = Object.assign(document.createElement("tree-coloring-game"), state);
    await document.body.appendChild(fresh).updateComplete;
    const hasAllNodes = ![widget, fresh].some((it) => all(".steering", it).length);
    const [actual, expected] = [widget, fresh].map((it) => shown(it, state.mode, hasAllNodes));
    const isWrong = all("[part=error]", fresh).length > 0;
    fresh.remove();
    // With a wrong state, the last good picture rightly stays.
    // Neither is a hint, or an answer that was shown, part of the state.
    if (isWrong || widget.session.hint !== "None") continue;
    compared++;
    if (actual !== expected) return { mismatch: { state, actual, expected, after: done.slice(-8) } };
  }
  return { compared };
}

const LENGTH = 200;

for (const seed of process.env.CI ? [1, 2, 3, 4, 5] : [1]) {
  test(`random actions raise no error, and a new element shows the same (seed ${seed})`, async ({
    embed,
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: seed % 2 ? "reduce" : "no-preference" });
    await embed('x="3" controls="all"', { before: `<script>${seededRandom}</script>` });
    const { mismatch, compared } = await page.evaluate(walk, { texts: TEXTS, seed, length: LENGTH });
    expect(mismatch).toBeUndefined();
    expect(compared).toBeGreaterThan(LENGTH / 2);
  });
}
