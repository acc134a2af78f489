import { testOn } from "./site.mjs";
import { followInPlace, Widget } from "./widget.mjs";

const test = testOn("vitepress", (site) => {
  site.copyScriptTo("public");
  site.node("vitepress/bin/vitepress.js", ["build", "--outDir", "out"]);
});

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
  await new Widget(page).expectX(3);
});

test("a click changes the verdict", async ({ page }) => {
  await new Widget(page).pick(1);
});

test("the router brings a page that imports the package", async ({ page }) => {
  const widget = new Widget(page);
  await followInPlace(page, "The root");
  await widget.expectX(1);
  await widget.pick(4);
});

test("the page that imports the package works when opened directly", async ({ page }) => {
  const widget = new Widget(page);
  await page.goto("root.html", { waitUntil: "networkidle" });
  await widget.expectX(1);
  await widget.pick(4);
});

test("the appearance switch is followed", async ({ page }) => {
  const widget = new Widget(page);
  await widget.expectTheme("light");
  await page.getByRole("switch").click();
  await widget.expectTheme("dark");
});
