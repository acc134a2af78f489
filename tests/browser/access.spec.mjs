import { treeText } from "../trees.mjs";
import { element, expect, SCRIPT, test, violations } from "./fixtures.mjs";

const VIEWS = [
  'controls="all" id="first"',
  'overlay="every-y" highlight="parent"',
  "predict",
  'predict y="8"',
  'mode="play" y="8" lang="zh"',
  'mode="steps" step="21" code="java"',
  'mode="steps" show="x"',
  'mode="brute-force"',
  `tree="${treeText("chain", 99)}"`,
  'tree="[1,oops]"',
];
const CUES = ["first", "nothing"].map(
  (id) => `<tree-coloring-cue for="${id}" x="1">Root</tree-coloring-cue>`,
);

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in any view, ${theme}`, async ({ host, page }) => {
    test.slow();
    const widget = await host(`<style>html { color-scheme: ${theme}; background: Canvas }</style>${SCRIPT}
      <main><h1>Views</h1><p>${CUES.join(" ")}</p>${VIEWS.map((view) => element(`x="3" ${view}`)).join("")}</main>`);
    await expect(page.locator(".widget")).toHaveCount(VIEWS.length);
    await widget.press("Got a different answer?", "Tools");
    expect(await widget.theme()).toBe(theme);
    expect(await violations(page)).toEqual([]);
    await widget.press("Edit on picture");
    expect(await violations(page, "#first")).toEqual([]);
  });
}

test("the tree is one tab stop, and arrows go to parent, child and sibling", async ({ embed, page }) => {
  const widget = await embed('x="3"');
  await widget.button("Brute force").focus();
  await page.keyboard.press("Tab");
  const heard = () =>
    widget.picture.evaluate((svg) =>
      svg.getElementById(svg.getAttribute("aria-activedescendant")).getAttribute("aria-label"),
    );
  const walk = [
    ["ArrowDown", "6, left child of 3, left subtree"],
    ["ArrowRight", "7, right child of 3, right subtree"],
    ["ArrowUp", "3, right child of 1, x, Red's"],
    ["ArrowLeft", "2, left child of 1, parent side"],
    ["Enter", "2, left child of 1, x, Red's"],
  ];
  for (const [key, label] of walk) {
    await page.keyboard.press(key);
    expect(await heard()).toBe(label);
  }
  await expect(widget.picture).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(widget.button("Sizes")).toBeFocused();
});

test("each verdict, move and step is announced once", async ({ embed }) => {
  const widget = await embed('x="3"');
  const status = widget.element.getByRole("status");
  await status.evaluate((it) => {
    it.heard = [];
    new MutationObserver(() => it.heard.push(it.textContent)).observe(it, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await widget.node(4).hover();
  await widget.click(2);
  await widget.press("Play");
  await widget.click(1);
  await widget.press("Steps", "Step forward");
  const sentences = [
    /^Red wins, 7 to 4.*false$/,
    /Blue answers/,
    /^Blue took y = 1\. Red took node \d\./,
    /^Start at the root/,
    /^Enter the root/,
  ];
  expect(await status.evaluate((it) => it.heard)).toEqual(
    sentences.map((sentence) => expect.stringMatching(sentence)),
  );
  await expect(widget.element.locator("[aria-live]")).toHaveCount(0);
});

test("focus stays in the widget when the control that had it goes", async ({ embed, page }) => {
  const widget = await embed('x="3"');
  await widget.button("Quiz me").press("Enter");
  await expect(widget.picture).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(widget.button("Try again")).toBeVisible();
  await expect(widget.picture).toBeFocused();
});

test("with reduced motion nothing is animated @chromium", async ({ embed, page }) => {
  const animationsOnPick = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    const widget = await embed('x="3"');
    await widget.node(2).hover({ trial: true });
    return widget.element.evaluate(
      async (it) =>
        (await Object.assign(it, { x: 9 }).updateComplete) && it.shadowRoot.getAnimations().length,
    );
  };
  expect(await animationsOnPick("no-preference")).toBeGreaterThan(0);
  expect(await animationsOnPick("reduce")).toBe(0);
});

test("the page's dialog and lessons work by keyboard, and axe finds nothing in them in the dark", async ({
  open,
  page,
}) => {
  await open("x=3&theme=dark");
  await page.getByRole("button", { name: "Share" }).press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/^<script defer/);
  expect(await violations(page, "dialog")).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
  for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#lessons-name")).toHaveText("Lesson 1 of 10");
  expect(await violations(page)).toEqual([]);
});

test("the page never scrolls sideways, on a small phone or at 200% zoom", async ({ open, page }) => {
  const widget = await open();
  for (const width of [320, 640]) {
    await page.setViewportSize({ width, height: 600 });
    for (const mode of ["regions", "play", "steps", "brute-force"]) {
      await widget.set({ mode });
      expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth), mode).toBe(0);
    }
  }
});

test("a dark page prints dark on white @chromium", async ({ open, page }) => {
  await open("x=3&theme=dark");
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(233, 236, 241)");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(27, 34, 48)");
});
