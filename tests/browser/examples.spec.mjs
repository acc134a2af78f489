// The page in examples/. tests/node/examples.test.mjs runs the Rust program.

import { expect, test } from "./fixtures.mjs";

const ROOT = new URL("../../", import.meta.url);

test("the HTML example opens from disk, and a click or Enter colours the regions", async ({ page }) => {
  await page.goto(new URL("examples/regions.html", ROOT).href);
  const node = (value) => page.getByRole("button", { name: value, exact: true });
  await expect(page.getByRole("status")).toHaveText("Left 1, right 1, parent side 8. Winner: blue.");
  await expect(page.locator("line")).toHaveCount(10);
  await node("2").click();
  await expect(page.getByRole("status")).toHaveText("Left 3, right 3, parent side 4. Winner: red.");
  await expect(page.locator(".x")).toHaveText("2");
  await expect(page.locator(".left")).toHaveText(["4", "8", "9"]);
  await expect(page.locator(".right")).toHaveText(["5", "10", "11"]);
  await expect(page.locator(".parent")).toHaveText(["1", "3", "6", "7"]);
  await node("11").press("Enter");
  await expect(page.locator(".parent")).toHaveCount(10);
});
