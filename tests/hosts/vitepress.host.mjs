import { firstWidget } from "../browser/fixtures.mjs";
import { expectTheme, expectX, followInPlace, pick } from "./checks.mjs";
import { testOn } from "./site.mjs";

const test = testOn("vitepress", (site) => {
  site.copyScriptTo("public");
  site.node("vitepress/bin/vitepress.js", ["build", "--outDir", "out"]);
});

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
  await expectX(firstWidget(page), 3);
});

test("a click changes the verdict", async ({ page }) => {
  await pick(firstWidget(page), 1);
});

test("the router brings a page that imports the package", async ({ page }) => {
  const widget = firstWidget(page);
  await followInPlace(page, "The root");
  await expectX(widget, 1);
  await pick(widget, 4);
});

test("the page that imports the package works when opened directly", async ({ page }) => {
  const widget = firstWidget(page);
  await page.goto("root.html", { waitUntil: "networkidle" });
  await expectX(widget, 1);
  await pick(widget, 4);
});

test("the appearance switch is followed", async ({ page }) => {
  const widget = firstWidget(page);
  await expectTheme(widget, "light");
  await page.getByRole("switch").click();
  await expectTheme(widget, "dark");
});
