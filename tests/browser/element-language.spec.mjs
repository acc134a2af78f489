import { treeText } from "../trees.mjs";
import { element, expect, SCRIPT, test } from "./fixtures.mjs";

const [ENGLISH, CHINESE] = [/^Blue wins/, /二号玩家以 8 比 3 获胜/];

test("the nearest lang is followed, beyond shadow roots and as it changes", async ({ host, page }) => {
  const widget = await host(`${SCRIPT}${element()}
    <div lang="zh-CN">${element()}${element('x="3" lang="fr"')}
      <div><template shadowrootmode="open">${element()}</template></div>
    </div>`);
  const verdicts = page.locator("[part=verdict]");
  await expect(verdicts).toHaveText([ENGLISH, CHINESE, ENGLISH, CHINESE]);
  await page.evaluate(() => {
    document.documentElement.lang = "zh-Hans";
    document.querySelector("div").lang = "en-GB";
  });
  await expect(verdicts).toHaveText([CHINESE, ENGLISH, ENGLISH, ENGLISH]);
  await expect(widget.element.locator(".widget")).toHaveAttribute("lang", /^zh/);
  await widget.press("对弈");
  await widget.click(8);
  await widget.set({ lang: "en" });
  await expect(widget.detail).toContainText("Blue took y = 8");
});

test("keys that belong to an input method do nothing else", async ({ embed }) => {
  const widget = await embed(`tree="${treeText("chain", 99)}" x="3"`);
  const goTo = widget.element.getByLabel("Go to node");
  await goTo.fill("100");
  for (const mark of [{ isComposing: true }, { keyCode: 229 }]) {
    for (const key of ["Enter", "Escape"]) await goTo.dispatchEvent("keydown", { key, ...mark });
  }
  await expect(goTo).toBeFocused();
  await expect(widget.detail).not.toContainText("100");
  await goTo.press("Enter");
  await expect(widget.detail).toContainText("100");
});

test("text is composed in the box without being cut short @chromium", async ({ embed, page }) => {
  const widget = await embed('tree="[1,2,3] // " x="1" controls="all"');
  const protocol = await page.context().newCDPSession(page);
  await widget.textBox.press("End");
  for (const text of ["s", "sh", "shu"])
    await protocol.send("Input.imeSetComposition", { text, selectionStart: 3, selectionEnd: 3 });
  await protocol.send("Input.insertText", { text: "树" });
  await expect(widget.textBox).toHaveValue("[1,2,3] // 树");
});

test("after the browser has translated the page, every text still follows the state", async ({
  embed,
  page,
}) => {
  const widget = await embed("", { after: element("") });
  const states = [
    { x: 3 },
    { x: 2, overlay: "every-y" },
    { tree: "[1,2,3,4,5]", overlay: "every-x" },
    { mode: "play", y: 1 },
    { y: 4, moves: [1] },
    { mode: "steps", step: 2 },
    { step: 13 },
    { x: 1, y: null, moves: [], side: "wrong" },
    { side: "worse" },
  ];
  const texts = await page.evaluate(async (states) => {
    const both = [...document.querySelectorAll("tree-coloring-game")];
    // A translator puts its own element in the place of each text node.
    const translate = (node) => {
      if (node instanceof Text && node.data.trim())
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      else if (node.translate !== false) for (const child of [...node.childNodes]) translate(child);
    };
    const found = [];
    for (const state of states) {
      for (const it of both) await Object.assign(it, state).updateComplete;
      found.push(both.map(({ shadowRoot }) => shadowRoot.textContent));
      translate(both[0].shadowRoot);
    }
    return found;
  }, states);
  for (const [translated, untouched] of texts) expect(translated).toBe(untouched);
  await expect(widget.error).toContainText("worse");
});
