import { treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

const shapesDrawn = (widget) => widget.picture.locator("*").count();

async function generate(widget, shape, size) {
  await widget.generate(shape, size);
  await expect(widget.element.locator(".sum")).toContainText(`= ${size.toLocaleString("en")}`);
}

async function goTo(widget, text) {
  await widget.element.getByLabel("Go to node").fill(text);
  await widget.element.getByLabel("Go to node").press("Enter");
  await widget.settle();
}

test("in a dense tree any node can be reached, dragging pans without picking, and Fit shows all", async ({
  embed,
  page,
}) => {
  const widget = await embed(`tree="${treeText("chain", 99)}" x="50"`);
  await goTo(widget, "90");
  await expect(widget.node(90)).toHaveText("90");
  const before = await widget.node(90).boundingBox();
  await widget.node(90).hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2, before.y + before.height / 2 + 60, { steps: 4 });
  await page.mouse.up();
  expect((await widget.node(90).boundingBox()).y).toBeCloseTo(before.y + 60, -1);
  expect((await widget.state()).x).toBe(50);
  await widget.click(90);
  await expect(widget.verdict).toContainText("Blue wins, 89 to 10");
  await widget.press("Fit");
  await widget.settle();
  expect([await widget.shows(1), await widget.shows(99)]).toEqual([true, true]);
});

test("a million nodes are drawn with few shapes, and the last can be clicked", async ({ embed }) => {
  test.slow();
  const widget = await embed('x="3" controls="all"');
  await generate(widget, "Random", 1_000_001);
  expect(await shapesDrawn(widget)).toBeLessThan(2000);
  await expect(widget.picture).toContainText(/parent side: [\d,]+/);
  await goTo(widget, "1,000,001");
  await widget.click(1000001);
  await expect(widget.verdict).toContainText("Blue wins, 1,000,000 to 1");
  expect(await shapesDrawn(widget)).toBeLessThan(5000);
});

test("megabytes are pasted with a sign of work, and every mode works on them", async ({ embed, page }) => {
  test.slow();
  const widget = await embed('x="3" controls="all"');
  await widget.element.evaluate(({ shadowRoot }) => {
    new MutationObserver(
      () => shadowRoot.querySelector(".busy") && Object.assign(window, { wasBusy: true }),
    ).observe(shadowRoot, { childList: true });
  });
  await widget.paste(treeText("complete", 262_143));
  await expect(widget.element.locator(".sum")).toContainText("= 262,143");
  expect(await page.evaluate(() => window.wasBusy)).toBe(true);
  await expect(widget.element.locator(".busy")).toHaveCount(0);
  await widget.press("Every y");
  await expect(widget.node(1)).toHaveAttribute("aria-label", /gets 131,072, best y/);
  await widget.press("Play");
  await widget.click(1);
  await widget.press("Play it out");
  await expect(widget.verdict).toHaveText("You win, 131,072 to 131,071.");
  await widget.press("Steps", "Jump to x");
  await expect(widget.verdict).toContainText("left = 65,535 and right = 65,535");
});
