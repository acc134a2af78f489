import { treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

/** Each finger is where it starts, relative to the picture's middle, and how far it goes. */
async function gesture(page, widget, ...fingers) {
  const protocol = await page.context().newCDPSession(page);
  const box = await widget.picture.boundingBox();
  const touch = (type, time) => {
    const touchPoints = fingers.map(({ from = 0, right = 0, down = 0 }, id) => ({
      id,
      x: box.x + box.width / 2 + from + right * time,
      y: box.y + box.height / 2 + down * time,
    }));
    return protocol.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : touchPoints,
    });
  };
  await touch("touchStart", 0);
  for (let step = 1; step <= 10; step++) await touch("touchMove", step / 10);
  await touch("touchEnd", 1);
}

test("a tap picks x @chromium", async ({ embed }) => {
  const widget = await embed('x="3"');
  await widget.node(2).tap();
  await expect(widget.verdict).toContainText("Red wins");
});

test("a pinch zooms, a sideways swipe pans, and an upward swipe scrolls the page @chromium", async ({
  embed,
  page,
}) => {
  const widget = await embed(`tree="${treeText("complete", 99)}" x="2"`, {
    after: '<div style="height: 200vh"></div>',
  });
  const place = async (value) => (await widget.node(value).boundingBox()).x;
  const distance = async () => (await place(6)) - (await place(5));
  const before = await distance();
  await gesture(page, widget, { from: -30, right: -30 }, { from: 30, right: 30 });
  await expect.poll(distance).toBeGreaterThan(1.5 * before);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);

  const start = await place(5);
  await gesture(page, widget, { right: -80 });
  await expect.poll(() => place(5)).toBeLessThan(start - 50);

  await gesture(page, widget, { down: -100 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
  expect((await widget.state()).x).toBe(2);
});
