import { expect } from "@playwright/test";
import { firstWidget } from "../browser/fixtures.mjs";
import { expectX, pick } from "./checks.mjs";
import { testOn } from "./site.mjs";

const test = testOn("react", (site) => {
  site.node("vite/bin/vite.js", ["build", "--base", "./", "--outDir", "out"]);
});

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await expectX(firstWidget(page), 3);
});

test("a click changes the verdict and reaches React", async ({ page }) => {
  await pick(firstWidget(page), 4);
  await expect(page.getByText("Red opens at 4.")).toBeVisible();
});

test("a changed prop reaches the widget", async ({ page }) => {
  await page.getByRole("button", { name: "Take the root" }).click();
  await expectX(firstWidget(page), 1);
});

test("a render that sets the inline array again keeps the game", async ({ page }) => {
  const widget = firstWidget(page);
  await widget.press("Play");
  await widget.click(1);
  await expect(widget.element).toHaveAttribute("moves", /^[67]$/);
  const before = await widget.state();
  await page.getByRole("button", { name: "Render 1" }).click();
  await expect(page.getByRole("button", { name: "Render 2" })).toBeVisible();
  expect(await widget.state()).toEqual({ ...before, mode: "play", y: 1 });
});

test("a render that sets the inline array again keeps the reader's own tree", async ({ page }) => {
  const widget = firstWidget(page);
  await widget.set({ controls: "all" });
  await widget.paste("[5,3,8]");
  await page.getByRole("button", { name: "Render 1" }).click();
  await expect(page.getByRole("button", { name: "Render 2" })).toBeVisible();
  expect(await widget.state()).toMatchObject({ tree: "[5,3,8]", x: 3 });
});
