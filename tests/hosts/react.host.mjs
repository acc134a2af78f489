import { expect } from "@playwright/test";
import { testOn } from "./site.mjs";
import { Widget } from "./widget.mjs";

const test = testOn("react", (site) => {
  site.node("vite/bin/vite.js", ["build", "--base", "./", "--outDir", "out"]);
});

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await new Widget(page).expectX(3);
});

test("a click changes the verdict and reaches React", async ({ page }) => {
  await new Widget(page).pick(4);
  await expect(page.getByText("Red opens at 4.")).toBeVisible();
});

test("a changed prop reaches the widget", async ({ page }) => {
  await page.getByRole("button", { name: "Take the root" }).click();
  await new Widget(page).expectX(1);
});

test("a render that sets the inline array again keeps the game", async ({ page }) => {
  const { element } = new Widget(page);
  const state = () => element.evaluate(async (widget) => (await widget.updateComplete) && widget.state);
  await element.getByRole("button", { name: "Play", exact: true }).click();
  await element.locator('[data-value="1"]').click();
  await expect(element).toHaveAttribute("moves", /^[67]$/);
  const before = await state();
  await page.getByRole("button", { name: "Render 1" }).click();
  await expect(page.getByRole("button", { name: "Render 2" })).toBeVisible();
  expect(await state()).toEqual({ ...before, mode: "play", y: 1 });
});
