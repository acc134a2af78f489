import { treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

const shapesDrawn = (widget) => widget.picture.locator("*").count();

async function generate(widget, shape, size) {
  await widget.generate(shape, size);
  await expect(widget.element.locator(".sum")).toContainText(`= ${size.toLocaleString("en")}`);
}

for (const shape of ["Complete", "Random", "Chain"]) {
  test(`${shape}: a million nodes are drawn with few shapes, and the last can be clicked`, async ({
    open,
    page,
  }) => {
    const widget = await open();
    await generate(widget, shape, 1_000_001);
    expect(await shapesDrawn(widget)).toBeLessThan(2000);
    await expect(widget.picture).toContainText(/parent side: [\d,]+/);
    await widget.element.getByLabel("Go to node").fill("1000001");
    await page.keyboard.press("Enter");
    await expect(widget.node(1000001)).toHaveText("1000001");
    await widget.settle();
    await widget.click(1000001);
    await expect(widget.verdict).toContainText("Blue wins, 1,000,000 to 1");
    expect(await shapesDrawn(widget)).toBeLessThan(5000);
  });
}

test("overlays, play and steps work on a large tree", async ({ open }) => {
  const widget = await open();
  await generate(widget, "Complete", 262_143);
  await widget.press("Every y");
  await expect(widget.node(1)).toHaveAttribute("aria-label", /gets 131,072, best y/);
  await widget.press("Play");
  await widget.click(1);
  await widget.press("Play it out");
  await expect(widget.verdict).toHaveText("Blue wins, 131,072 to 131,071.");
  await widget.press("Steps", "Jump to x");
  await expect(widget.verdict).toContainText("left = 65,535 and right = 65,535");
});

test("megabytes of text are pasted with a sign of work, and the box shows a part", async ({ open, page }) => {
  const widget = await open();
  await widget.element.evaluate(({ shadowRoot }) => {
    new MutationObserver(
      () => shadowRoot.querySelector(".busy") && Object.assign(window, { wasBusy: true }),
    ).observe(shadowRoot, { childList: true });
  });
  await widget.paste(treeText("random", 300_001));
  await expect(widget.element.locator(".sum")).toContainText("= 300,001");
  expect((await widget.textBox.inputValue()).length).toBeLessThan(1000);
  expect(await page.evaluate(() => window.wasBusy)).toBe(true);
  await expect(widget.element.locator(".busy")).toHaveCount(0);
});
