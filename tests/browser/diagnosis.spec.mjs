// "Got a different answer?" on the page.

import { expect, test } from "./fixtures.mjs";

const result = (stdout) =>
  `Input\nroot =\n[1,2,3]\nn =\n3\nx =\n1\nStdout\n${stdout}\nOutput\ntrue\nExpected\nfalse`;

for (const [width, height] of [
  [1366, 768],
  [390, 720],
]) {
  test(`after each paste the finding is in view whole, and followed instructions are folded, at ${width}`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const widget = await open();
    const [found, printLine] = [".found", ".mistakes details code"].map((it) => widget.element.locator(it));
    await widget.paste(result(""));
    await expect(found).toContainText("only candidates");
    await expect(found).toBeInViewport({ ratio: 0.99 });
    await expect(printLine).toBeVisible();
    await widget.paste(result("left=2 right=2 parent=-2"));
    await expect(found).toContainText("count x into both subtrees");
    await expect(found.locator("tr").last()).toHaveText(/^Correct\s*110$/);
    await expect(found).toBeInViewport({ ratio: 0.99 });
    await expect(printLine).toBeHidden();
  });
}

test("a negative count can be typed over another, and typed counts outlast Back and a reload", async ({
  open,
  page,
}) => {
  const widget = await open();
  await widget.paste(result("left=1 right=1 parent=0"));
  const parent = widget.element.getByRole("spinbutton", { name: "parent side" });
  await parent.press("ControlOrMeta+a");
  await parent.pressSequentially("-4");
  await expect(widget.element.locator(".finding")).toContainText("You count -4 in the parent side");
  await widget.press("See it happen in Steps");
  await page.goBack();
  await expect(parent).toHaveValue("-4");
  await parent.press("ControlOrMeta+a");
  await parent.pressSequentially("7");
  await page.reload();
  await expect(parent).toHaveValue("7");
});

test("the diagnosis and a pasted solution both lead to the checker", async ({ open, page }) => {
  const widget = await open();
  const dialog = page.locator("dialog[open]");
  await widget.press("Got a different answer?", "Check my solution");
  await expect(dialog).toBeVisible();
  await page.keyboard.press("Escape");
  const solution = "var btreeGameWinningMove = function(root, n, x) {\n  return true;\n};";
  await widget.paste(solution);
  await expect(widget.nodes).toHaveCount(11);
  await widget.press("Check my solution");
  await expect(dialog.locator("textarea").first()).toHaveValue(solution);
  await expect(dialog).toContainText("node check.js");
});
