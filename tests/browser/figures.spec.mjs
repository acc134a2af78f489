// What an author builds a tutorial from: layers, highlights, cues and animated pictures.

import { element, expect, nthWidget, SCRIPT, test } from "./fixtures.mjs";

const PARENT_SIDE = [1, 2, 4, 5, 8, 9, 10, 11];

const cue = (attributes, text) => `<tree-coloring-cue ${attributes}>${text}</tree-coloring-cue> `;
const CUES = {
  before: `<p>${cue('for="cut" highlight="parent"', "above")}${cue('for="cut" highlight="6 7"', "below")}${cue('for="cut" x="1" show="x"', "root")}</p>`,
};
const FIGURE = 'id="cut" x="3" show="x regions" fixed';

test("show adds layers to a bare picture, highlight fades the rest, and fixed keeps x", async ({
  embed,
  page,
}) => {
  const widget = await embed('x="3" show="none" fixed controls="all"');
  const layers = ["[data-region=left]", "[part=tag]", "text:text-is('best y')", "[part=panel]"];
  const counts = () => Promise.all(layers.map((layer) => widget.element.locator(layer).count()));
  expect(await counts()).toEqual([0, 0, 0, 0]);
  expect(await widget.stage.boundingBox()).toEqual(await widget.element.boundingBox());
  await expect(widget.element.getByRole("button")).toHaveCount(0);
  await expect(widget.element.locator("p.unseen")).not.toBeEmpty();
  const shows = { "x regions": [1, 0, 0, 0], "regions counts best-y": [1, 3, 1, 0], all: [1, 3, 1, 1] };
  for (const [show, expected] of Object.entries(shows)) {
    await widget.set({ show });
    expect(await counts(), show).toEqual(expected);
  }

  await widget.click(2);
  await expect(widget.element).toHaveAttribute("x", "3");
  await expect(widget.textBox).toHaveCount(0);
  await page.mouse.move(0, 0);
  await widget.set({ highlight: "left, 9" });
  expect(await widget.lit()).toEqual([6, 9]);
  await expect(widget.node(9).locator("text")).toHaveCSS("opacity", "1");
  await expect(widget.node(8).locator("text")).toHaveCSS("opacity", "0.3");

  await widget.set({ show: "x", highlight: "99", mode: "steps" });
  await expect(widget.error).toContainText("99");
  await widget.press("Step forward");
  await expect(widget.element).toHaveAttribute("step", "1");
});

test("a bar lights its region, and a region its bar", async ({ embed, page }) => {
  const widget = await embed('x="3"');
  await widget.element.locator(".bar").last().hover();
  await expect.poll(() => widget.lit()).toEqual(PARENT_SIDE);
  const tag = await widget.picture.getByText("left: 1").boundingBox();
  await page.mouse.move(tag.x + tag.width / 2, tag.y + tag.height / 2);
  await expect(widget.element.locator(".bar[data-highlighted]")).toContainText("left subtree");
  await page.mouse.move(0, 0);
  await expect(widget.element.locator("[data-highlighted]")).toHaveCount(0);
});

test("cues light a figure and set its state, by pointer and by keyboard", async ({ embed, page }) => {
  const widget = await embed(FIGURE, CUES);
  const expectLit = (values) => expect.poll(() => widget.lit()).toEqual(values);
  await page.getByText("above").hover();
  await expectLit(PARENT_SIDE);
  await page.getByText("above").click();
  await page.mouse.move(0, 0);
  await expectLit([]);

  await page.keyboard.press("Tab");
  await expectLit([6, 7]);
  await page.getByText("above").hover();
  await expectLit(PARENT_SIDE);
  await page.mouse.move(0, 0);
  await expectLit([6, 7]);
  await page.keyboard.press("Tab");
  await expectLit([]);
  await page.keyboard.press("Enter");
  expect(await widget.state()).toMatchObject({ x: 1, show: "x" });
  await widget.set({ x: 2 });
  await page.getByRole("button", { name: "root" }).click();
  await expect(widget.element).toHaveAttribute("x", "1");
  await expect(page.locator("[part=error]")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("a cue's light stays until the next tap @chromium", async ({ embed, page }) => {
    const widget = await embed(FIGURE, CUES);
    for (const [text, values] of Object.entries({ above: PARENT_SIDE, below: [6, 7], root: [] })) {
      await page.getByText(text).tap();
      await expect.poll(() => widget.lit(), text).toEqual(values);
    }
    await expect(widget.element).toHaveAttribute("x", "1");
    await page.getByText("above").tap();
    await page.touchscreen.tap(200, 650);
    await expect.poll(() => widget.lit()).toEqual([]);
  });
});

test("a wrong cue tells its author, until it is mended or its figure arrives", async ({ host, page }) => {
  const cues = ['for="later" highlight="x"', 'for="cut" highlight="lft"', 'for="cut" x="99"'];
  await host(`${SCRIPT}${cues.map((it) => cue(it, "words")).join("")}${element(FIGURE)}`);
  const errors = page.locator("tree-coloring-cue [part=error]");
  await expect(errors).toContainText(["“later”", "lft", "99"]);
  await page.locator("[x='99']").evaluate((it) => it.setAttribute("x", "9"));
  await page.evaluate(
    (figure) => document.body.insertAdjacentHTML("beforeend", figure),
    element('id="later" x="2"'),
  );
  await expect(errors).toHaveText([/lft/]);
  await page.getByText("words").first().hover();
  await expect.poll(() => nthWidget(page, 1).lit()).toEqual([2]);
});

test("an animated SVG moves in an <img>, and rests under reduced motion @chromium", async ({
  host,
  page,
  server,
}) => {
  await host(SCRIPT);
  const svg = await page.evaluate(async () =>
    (await TreeColoringGame.parseTree("[1,2,3,4,5]")).toSvg({ x: 2, mode: "steps", animate: true }),
  );
  server.put("steps.svg", svg);
  await host('<img src="steps.svg" alt="The steps">');
  const look = async () => (await page.locator("img").screenshot()).toString("base64");
  const first = await look();
  await expect.poll(async () => (await look()) === first).toBe(false);

  // An emulated preference does not reach into an image, so the file is opened as a document.
  await page.goto(`${server.url}steps.svg`);
  expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator("text:visible", { hasText: "false" })).toHaveCount(1);
  await expect(page.locator("text:visible", { hasText: "Start at the root" })).toHaveCount(0);
});

test("a misspelt name is pointed out, and the figure is still drawn", async ({ embed, page }) => {
  const before =
    cue('for="cut" hilight="x"', "one") +
    cue('for="cut"', "two") +
    cue('for="cut" x="1" class="a" title="b"', "three");
  const widget = await embed('id="cut" x="3" predit part="p" data-shwo node="n" role="group"', { before });
  await expect(widget.error).toHaveText(/^[^.]*predit.*predict[^.]*$/);
  await expect(widget.nodes).toHaveCount(11);
  await expect(page.locator("tree-coloring-cue [part=error]")).toHaveText([
    /hilight.*highlight/,
    /does nothing/,
  ]);
});

test("the regions are seen drifting apart, and a cue's game is seen move by move", async ({
  embed,
  page,
}) => {
  const before =
    cue('for="cut" apart', "out") + cue('for="cut" mode="play" side="both" y="8" moves="1,4,2"', "game");
  const widget = await embed(FIGURE, { before });
  await widget.picture.evaluate((svg) => {
    window.seen = { places: new Set(), reds: new Set() };
    new MutationObserver(() => {
      seen.places.add(svg.querySelector('[data-value="6"]').getAttribute("transform"));
      seen.reds.add(svg.querySelectorAll(`[aria-label*="Red's"]`).length);
    }).observe(svg, { subtree: true, attributes: true });
  });
  await page.getByText("out", { exact: true }).click();
  await expect.poll(() => page.evaluate(() => seen.places.size)).toBeGreaterThan(2);
  await widget.settle();
  await page.getByText("game", { exact: true }).click();
  await expect.poll(() => page.evaluate(() => [...seen.reds])).toEqual([1, 2, 3]);
});
