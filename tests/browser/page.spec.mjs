import { EXAMPLE, expect, test, Widget } from "./fixtures.mjs";

const fragment = (page) => page.evaluate(() => location.hash);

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
  expect(await fragment(page)).toBe(`#tree=${EXAMPLE}&x=3&mode=steps&y=8&moves=1,4,2&step=21&code=go`);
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

test("the lessons open in order, each with its question", async ({ open, page }) => {
  const widget = await open();
  await page.getByText("Lessons", { exact: true }).click();
  await page.getByRole("link", { name: /Three regions/ }).click();
  for (let number = 1; number <= 8; number++) {
    if (number > 1) await page.getByRole("link", { name: "Next lesson" }).click();
    await expect(page.locator("#lede")).toHaveText(new RegExp(`^Lesson ${number} of 8\\..*\\?`));
    await expect(widget.error).toHaveCount(0);
  }
  expect(await widget.state()).toMatchObject({ tree: "[1,2,3,4]", mode: "play" });
});

test("the article's figures are live, and its links set the main one", async ({ open, page }) => {
  const widget = await open();
  const figure = new Widget(page.locator("article tree-coloring-game").nth(1));
  await figure.click(2);
  await expect(figure.verdict).toContainText("Red wins");
  expect((await widget.state()).x).toBe(3);
  await expect(page.locator("[part=error]")).toHaveCount(0);
  await page.getByRole("link", { name: "x at a leaf" }).click();
  await expect(widget.verdict).toContainText("Blue wins, 4 to 1");
  await expect(widget.verdict).toBeInViewport();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("link", { name: "x at a leaf" })).toBeInViewport();
});

test("the theme button switches the page and every figure", async ({ open, page }) => {
  await open();
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect(page.locator(".widget.dark")).toHaveCount(await page.locator("tree-coloring-game").count());
});

test("the unbuilt page says how to start", async ({ page }) => {
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await expect(page.getByText("npm start")).toBeVisible();
  await expect(page.getByRole("heading", { name: "The rules" })).toBeHidden();
});
