import { expect, test, violations, Widget } from "./fixtures.mjs";

const fragment = (page) => page.evaluate(() => location.hash);

test("the first screen has the rules, the text box and at most 15 controls", async ({ open, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const widget = await open();
  const controls = await page
    .locator(":is(a, button, summary, input, select, textarea):visible")
    .evaluateAll((all) => all.filter((it) => it.getBoundingClientRect().top < innerHeight).length);
  expect(controls).toBeLessThanOrEqual(15);
  for (const part of [page.locator("#lede"), widget.textBox]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("a link that fades part of the tree has a way to the full page, and a new tree ends it", async ({
  open,
  page,
}) => {
  const widget = await open("x=3&highlight=left");
  await expect(page.getByRole("button", { name: "Open the full page" })).toBeVisible();
  await widget.paste("[1,2,3,4,5,6,7]");
  expect(await widget.lit()).toEqual([]);
});

test("reload restores a game and a trace exactly", async ({ open, page }) => {
  const widget = await open();
  for (const act of [
    () => widget.press("Play").then(() => widget.click(8, 4)),
    () => widget.press("Steps", "Jump to x", "Go"),
  ]) {
    await act();
    const [state, verdict] = [await widget.state(), await widget.verdict.textContent()];
    await page.reload();
    await expect(widget.verdict).toHaveText(verdict);
    expect(await widget.state()).toEqual(state);
  }
  expect(await fragment(page)).toBe(
    "#tree=%5B1,2,3,4,5,6,7,8,9,10,11%5D&x=3&mode=steps&y=8&moves=1,4,2&step=21&code=go",
  );
});

test("Back leaves a mode in one go, however many steps were taken", async ({ open, page }) => {
  const widget = await open();
  await widget.click(2);
  await widget.press("Steps", "Step forward", "Step forward", "Step forward");
  await page.evaluate(() => history.back());
  await expect(widget.verdict).toContainText("Red wins, 7 to 4");
  await page.evaluate(() => history.forward());
  await expect(widget.verdict).toContainText("Go down left to 4");
});

test("a damaged link says what is wrong", async ({ open }) => {
  const damages = [
    ["tree=[1,2,3,4", "never closed"],
    ["tree=[1,2,3]&x=9", "x: The tree has no node 9"],
    ["x=3&mode=ply", "mode cannot be “ply”"],
    ["x=3&mode=play&y=1&moves=4", "moves: 4 touches none"],
    ["x=3&mode=steps&step=26", "step: This tree has no such step"],
    ["x=<img src=x onerror=alert(1)>", "x cannot be “<img"],
  ];
  for (const [link, message] of damages) await expect((await open(link)).error).toContainText(message);
});

test("a fragment without = is an anchor", async ({ open, page }) => {
  const widget = await open("cost");
  await expect(page.locator("#cost")).toBeInViewport();
  expect((await widget.state()).x).toBe(3);
});

test("an anchor lands, and nothing moves as the figures are drawn", async ({ open, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  // As in Safari, which does not make up for what grows above the window.
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.body.style.setProperty("overflow-anchor", "none")),
  );
  await open("code");
  const top = () => page.locator("#code").evaluate((it) => Math.round(it.getBoundingClientRect().top));
  await expect(new Widget(page.locator("#walk")).nodes).toHaveCount(13);
  expect(Math.abs((await top()) - 24)).toBeLessThan(2);
});

test("the article's figures are live, and its links set the main one", async ({ open, page }) => {
  const widget = await open();
  const figure = new Widget(page.locator("#half"));
  await figure.click(1);
  await expect(figure.verdict).toContainText("Red wins");
  expect((await widget.state()).x).toBe(3);
  await expect(page.locator("[part=error]")).toHaveCount(0);
  await page.getByRole("link", { name: "x at a leaf" }).click();
  await expect(widget.verdict).toContainText("Blue wins, 4 to 1");
  await expect(widget.verdict).toBeInViewport();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("link", { name: "x at a leaf" })).toBeInViewport();
  await page.getByRole("link", { name: "deep in a chain" }).click();
  await page.getByText("Back to my tree").click();
  await expect(page.getByRole("link", { name: "deep in a chain" })).toBeInViewport();
});

test("the header says that a click moves x only where it does", async ({ open, page }) => {
  const widget = await open();
  const hint = page.getByText("Click a node to move x");
  for (const [button, isTrue] of [
    ["Play", false],
    ["Steps", true],
    ["Regions", true],
    ["Quiz me", false],
  ]) {
    await widget.press(button);
    await expect(hint, button).toBeVisible({ visible: isTrue });
  }
});

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in the article or Share, ${theme}`, async ({ open, page }) => {
    await open(`x=3&theme=${theme}`);
    for (const figure of await page.locator("article > tree-coloring-game").all()) {
      await figure.scrollIntoViewIfNeeded();
      await new Widget(figure).state();
    }
    expect(await violations(page)).toEqual([]);
    await page.getByRole("button", { name: "Share" }).click();
    expect(await violations(page, "dialog")).toEqual([]);
  });
}

test("the theme button switches the page and every figure", async ({ open, page }) => {
  await open();
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.getByText("which x would you take").click();
  await expect(page.locator(".widget.dark")).toHaveCount(await page.locator("tree-coloring-game").count());
});

test("the unbuilt page says how to start", async ({ page }) => {
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await expect(page.getByText("npm start")).toBeVisible();
  await expect(page.getByRole("heading", { name: "The rules" })).toBeHidden();
});

test("the dialog works by keyboard", async ({ open, page }) => {
  await open();
  await page.getByRole("button", { name: "Share" }).press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/^<script/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
});

test("at 320 px neither the page nor Share scrolls sideways", async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  for (const lang of ["en", "zh"]) {
    await open(`lesson=4&lang=${lang}`);
    await page.locator("#share-link").click();
    const overflows = (boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth);
    expect(await page.locator("html, dialog").evaluateAll(overflows), lang).toEqual([0, 0]);
  }
});
