import axe from "axe-core";
import { treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

const VIEWS = {
  regions: "x=3",
  "every y": "x=3&overlay=every-y",
  question: "x=3&predict=true",
  outcome: "x=3&predict=true&y=8",
  play: "x=3&mode=play&y=8",
  steps: "x=3&mode=steps&step=21&code=rust",
  "brute force": `tree=${treeText("complete", 15)}&x=3&mode=brute-force`,
  "large tree": `tree=${treeText("random", 1001)}&x=3`,
  error: "tree=[1,oops]",
};

async function violations(page, scope) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const result = await page.evaluate(
    ([scope, runOnly]) => window.axe.run(scope ?? document, { runOnly }),
    [scope, tags],
  );
  return result.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in any view, ${theme}`, async ({ open, page }) => {
    test.slow();
    for (const [name, link] of Object.entries(VIEWS)) {
      await open(`${link}&theme=${theme}`);
      expect(await violations(page, "#main"), name).toEqual([]);
    }
    await (await open(`x=3&theme=${theme}`)).press("Edit on picture", "Generate");
    expect(await violations(page), "the whole page").toEqual([]);
    await page.getByText("Lessons", { exact: true }).click();
    expect(await violations(page, "header"), "the lessons").toEqual([]);
    await page.getByRole("button", { name: "Embed" }).click();
    expect(await violations(page, "dialog"), "the dialog").toEqual([]);
  });
}

test("the tree is one tab stop, and arrows go to parent, child and sibling", async ({ open, page }) => {
  const widget = await open();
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

test("each verdict, move and step is announced once", async ({ open }) => {
  const widget = await open();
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
    /^Blue took y = 1\. Red took \d\./,
    /^Start at the root/,
    /^Enter the root/,
  ];
  expect(await status.evaluate((it) => it.heard)).toEqual(
    sentences.map((sentence) => expect.stringMatching(sentence)),
  );
  await expect(widget.element.locator("[aria-live]")).toHaveCount(0);
});

test("focus stays in the widget when the control that had it goes", async ({ open, page }) => {
  const widget = await open();
  await widget.button("Quiz me").press("Enter");
  await expect(widget.picture).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(widget.button("Try again")).toBeVisible();
  await expect(widget.picture).toBeFocused();
});

test("the dialog and the lessons work by keyboard", async ({ open, page }) => {
  await open();
  await page.getByRole("button", { name: "Share" }).press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/^<script/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
  for (const key of ["Shift+Tab", "Enter", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#lede")).toContainText("Lesson 2 of 8");
});

// 640 px is a laptop's window at 200% zoom.
for (const width of [320, 640]) {
  test(`at ${width} px nothing is clipped or scrolls sideways`, async ({ open, page }) => {
    await page.setViewportSize({ width, height: 600 });
    for (const [name, link] of Object.entries(VIEWS)) {
      const widget = await open(link);
      const overflows = [page.locator("html"), widget.element.locator(".widget")].map((it) =>
        it.evaluate((box) => box.scrollWidth - box.clientWidth),
      );
      expect(await Promise.all(overflows), name).toEqual([0, 0]);
    }
  });
}

test("with reduced motion nothing is animated @chromium", async ({ open, page }) => {
  const animationsOnPick = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    const widget = await open();
    await widget.node(2).hover({ trial: true });
    return widget.element.evaluate(
      async (it) =>
        (await Object.assign(it, { x: 9 }).updateComplete) && it.shadowRoot.getAnimations().length,
    );
  };
  expect(await animationsOnPick("no-preference")).toBeGreaterThan(0);
  expect(await animationsOnPick("reduce")).toBe(0);
});

test("a dark page prints dark on white @chromium", async ({ open, page }) => {
  const widget = await open("x=3&theme=dark");
  const inks = () =>
    Promise.all(
      [page.locator("h1"), widget.verdict].map((it) => it.evaluate((text) => getComputedStyle(text).color)),
    );
  expect(await inks()).toEqual(["rgb(233, 236, 241)", "rgb(233, 236, 241)"]);
  await page.emulateMedia({ media: "print" });
  expect(await inks()).toEqual(["rgb(27, 34, 48)", "rgb(27, 34, 48)"]);
});
