import { join } from "node:path";
import { expect } from "@playwright/test";
import { firstWidget } from "../browser/fixtures.mjs";
import { expectTheme, expectX, pick } from "./checks.mjs";
import { HOSTS } from "./paths.mjs";
import { testOn } from "./site.mjs";

const test = testOn("reveal", (site) => {
  site.copy(join(site.folder, "index.html"), "out/index.html");
  site.copy(join(HOSTS, "node_modules/reveal.js/dist"), "out/reveal");
  site.copyScriptTo("out");
});

const slide = (page) => page.evaluate(() => Reveal.getIndices().h);

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await page.locator(".reveal.ready").waitFor();
  await page.keyboard.press("ArrowRight");
  await expectX(firstWidget(page), 3);
});

test("a click changes the verdict on a dark slide", async ({ page }) => {
  const widget = firstWidget(page);
  await pick(widget, 1);
  await expectTheme(widget, "dark");
});

test("a click just beside a node finds it on a scaled slide", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1200 });
  await expect.poll(() => page.evaluate(() => Reveal.getScale())).toBeGreaterThan(1.5);
  const widget = firstWidget(page);
  await pick(widget, 1);
  // A click on the node itself is found by its target, and would pass with wrong coordinates.
  const { x, y, width, height } = await widget.node(4).boundingBox();
  await page.mouse.click(x + width / 2, y + height + 6);
  await expectX(widget, 4);
});

test("keys move in the tree and turn no slide until Escape", async ({ page }) => {
  const widget = firstWidget(page);
  await pick(widget, 1);
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) {
    await page.keyboard.press(key);
    expect(await slide(page), key).toBe(1);
  }
  await expectX(widget, 3);
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => Reveal.isOverview())).toBe(false);
  await page.keyboard.press("ArrowRight");
  expect(await slide(page)).toBe(2);
});

test("the state survives the phone layout, which moves and clones the slides", async ({ page }) => {
  const widget = firstWidget(page);
  const resize = async (width, isScrollView) => {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(() => page.evaluate(() => Reveal.isScrollView())).toBe(isScrollView);
  };
  await pick(widget, 4);
  await resize(390, true);
  await expectX(widget, 4);
  await resize(1280, false);
  await page.evaluate(() => Reveal.slide(1));
  await expectX(widget, 4);
  await pick(widget, 1);
});
