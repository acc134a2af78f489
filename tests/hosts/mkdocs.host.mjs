import { expect } from "@playwright/test";
import { testOn } from "./site.mjs";
import { countScriptRuns, followInPlace, Widget } from "./widget.mjs";

const test = testOn("mkdocs", (site, url) => {
  site.copyScriptTo("docs");
  site.python("mkdocs", ["build", "--strict", "--site-dir", "out"], { SITE_URL: url });
});

test.beforeEach(async ({ page }) => {
  // Instant navigation starts once the sitemap has arrived.
  await page.goto("./", { waitUntil: "networkidle" });
  await new Widget(page).expectX(3);
});

test("a click changes the verdict", async ({ page }) => {
  await new Widget(page).pick(1);
});

test("instant navigation may run the script again", async ({ page }) => {
  const runs = await countScriptRuns(page);
  const widget = new Widget(page);
  await followInPlace(page, "The root");
  await expect.poll(runs).toBe(2);
  await widget.expectX(1);
  await widget.pick(4);
  await followInPlace(page, "Three regions");
  await widget.expectX(3);
  await widget.pick(1);
});

test("the search shortcut waits for Escape", async ({ page }) => {
  const search = page.getByRole("textbox", { name: "Search" });
  const widget = new Widget(page);
  await widget.pick(1);
  for (const key of "sf/") await page.keyboard.press(key);
  await expect(widget.element).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("s");
  await expect(search).toBeFocused();
});

test("the palette switch is followed", async ({ page }) => {
  const widget = new Widget(page);
  await widget.expectTheme("light");
  await page.getByTitle("Go dark").click();
  await widget.expectTheme("dark");
});
