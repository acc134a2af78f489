import { treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

test("the page opens from disk on example 1, and a click picks x", async ({ open, page }) => {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  const widget = await open();
  await expect(widget.verdict).toHaveText(/^Blue wins, 8 to 3, by taking y\s=\s1\..*true$/);
  expect(await widget.valuesWith("data-region", "parent")).toEqual([1, 2, 4, 5, 8, 9, 10, 11]);

  await widget.click(2);
  await expect(widget.verdict).toHaveText(/^Red wins, 7 to 4.*false$/);
  const regions = await Promise.all(
    ["x", "left", "right"].map((name) => widget.valuesWith("data-region", name)),
  );
  expect(regions).toEqual([[2], [4, 8, 9], [5, 10, 11]]);
  await expect(widget.element.locator(".bars")).toContainText("3 + 3 + 4 + 1 (x itself) = 11");
  await expect(widget.picture).toContainText("best y");
  expect(requests).toEqual([]);
});

test("hovering previews x without choosing it", async ({ open, page }) => {
  const widget = await open();
  await widget.node(8).hover();
  await expect(widget.verdict).toContainText("Blue wins, 10 to 1");
  await expect(widget.element.locator(".bar").first()).toHaveText(/left subtree\s+0/);
  expect((await widget.state()).x).toBe(3);
  await page.mouse.move(0, 0);
  await expect(widget.verdict).toContainText("Blue wins, 8 to 3");
});

test("one node and an even tree", async ({ open }) => {
  await expect((await open("tree=[1]&x=1")).verdict).toHaveText(/no node is left for Blue.*false$/);
  await expect((await open("tree=[1,2,3,4]&x=1")).verdict).toHaveText(/^A draw, 2 to 2.*false$/);
});

for (const [device, viewport] of Object.entries({
  laptop: { width: 1280, height: 720 },
  phone: { width: 375, height: 667 },
})) {
  test(`on a ${device}, tree and verdict are on the first screen and nothing jumps`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const widget = await open();
    for (const part of [widget.picture, widget.verdict]) await expect(part).toBeInViewport({ ratio: 0.99 });
    const places = () =>
      Promise.all(
        [widget.picture, widget.element.locator(".bars"), widget.textBox].map((part) => part.boundingBox()),
      );
    const before = await places();
    for (const x of [2, 1, 8]) {
      await widget.set({ x });
      expect(await places()).toEqual(before);
    }
  });

  test(`on a ${device}, the last of 99 nodes can be reached and clicked`, async ({ open, page }) => {
    await page.setViewportSize(viewport);
    for (const shape of ["complete", "random", "chain"]) {
      const widget = await open(`tree=${treeText(shape, 99)}&x=1`);
      await expect(widget.nodes.locator("text")).toHaveCount(99);
      await widget.element.getByLabel("Go to node").fill("99");
      await page.keyboard.press("Enter");
      await widget.settle();
      await widget.click(99);
      await expect(widget.verdict).toContainText("Blue wins, 98 to 1");
    }
  });
}

test("dragging pans without picking, and Fit shows everything", async ({ open, page }) => {
  const widget = await open(`tree=${treeText("chain", 99)}&x=50`);
  const before = await widget.node(51).boundingBox();
  await widget.node(51).hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 60, before.y + before.height / 2 - 80, { steps: 4 });
  await page.mouse.up();
  expect((await widget.node(51).boundingBox()).y).toBeCloseTo(before.y - 80, -1);
  expect((await widget.state()).x).toBe(50);
  expect([await widget.shows(1), await widget.shows(99)]).toEqual([false, false]);
  await widget.press("Fit");
  expect([await widget.shows(1), await widget.shows(99)]).toEqual([true, true]);
});

test("the overlays put a value on every node", async ({ open }) => {
  const widget = await open();
  await widget.press("Every y");
  await expect(widget.node(1)).toHaveAttribute("aria-label", /gets 8, best y$/);
  expect(await widget.valuesWith("aria-label", "gets 7, Blue wins")).toEqual([2, 4, 5]);
  expect(await widget.valuesWith("aria-label", "Blue loses")).toEqual([6, 7, 8, 9, 10, 11]);
  await widget.press("Every x");
  expect(await widget.valuesWith("aria-label", "Red wins")).toEqual([2]);
  await expect(widget.detail).toContainText("the centroid");
});
