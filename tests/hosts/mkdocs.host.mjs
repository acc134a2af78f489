import { expect } from "@playwright/test";
import { firstWidget } from "../browser/fixtures.mjs";
import { countScriptRuns, expectTheme, expectX, followInPlace, pick } from "./checks.mjs";
import { testOn } from "./site.mjs";

const test = testOn("mkdocs", (site, url) => {
  site.copyScriptTo("docs");
  site.python("mkdocs", ["build", "--strict", "--site-dir", "out"], { SITE_URL: url });
});

test.beforeEach(async ({ page }) => {
  // Instant navigation starts once the sitemap has arrived.
  await page.goto("./", { waitUntil: "networkidle" });
  await expectX(firstWidget(page), 3);
});

test("a click changes the verdict", async ({ page }) => {
  await pick(firstWidget(page), 1);
});

test("instant navigation may run the script again", async ({ page }) => {
  const runs = await countScriptRuns(page);
  const widget = firstWidget(page);
  await followInPlace(page, "The root");
  await expect.poll(runs).toBe(2);
  await expectX(widget, 1);
  await pick(widget, 4);
  await followInPlace(page, "Three regions");
  await expectX(widget, 3);
  await pick(widget, 1);
});

test("the search shortcut waits for Escape", async ({ page }) => {
  const search = page.getByRole("textbox", { name: "Search" });
  const widget = firstWidget(page);
  await pick(widget, 1);
  for (const key of "sf/") await page.keyboard.press(key);
  await expect(widget.element).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("s");
  await expect(search).toBeFocused();
});

test("the palette switch is followed", async ({ page }) => {
  const widget = firstWidget(page);
  await expectTheme(widget, "light");
  await page.getByTitle("Go dark").click();
  await expectTheme(widget, "dark");
});
