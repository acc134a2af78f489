import { readFileSync } from "node:fs";
import { expect, test, Widget } from "./fixtures.mjs";

const openFollowUps = (page) =>
  page.locator("article details").evaluateAll((all) => all.map((it) => it.toggleAttribute("open", true)));

for (const lang of ["en", "zh"]) {
  test(`every figure has room, ${lang}`, async ({ open, page }) => {
    await open(`x=3&lang=${lang}`);
    await openFollowUps(page);
    for (const width of [1366, 700, 390]) {
      await page.setViewportSize({ width, height: 800 });
      for (const figure of await page.locator("article tree-coloring-game").all()) {
        await expect(new Widget(figure).nodes.first()).toBeVisible();
        const hidden = (boxes) => Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight));
        const name = `#${await figure.getAttribute("id")} at ${width}`;
        await expect.poll(() => figure.locator(".widget, .panel").evaluateAll(hidden), name).toBe(0);
      }
    }
  });

  test(`on a phone each cue in turn changes its figure, in view, ${lang} @chromium`, async ({ browser }) => {
    const viewport = { width: 390, height: 700 };
    const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true, reducedMotion: "reduce" });
    await page.goto(new URL(`../../dist/index.html#x=3&lang=${lang}`, import.meta.url).href);
    await openFollowUps(page);
    for (const cue of await page.locator("tree-coloring-cue").all()) {
      const [figure, name] = [
        new Widget(page.locator(`#${await cue.getAttribute("for")}`)),
        await cue.textContent(),
      ];
      const before = await figure.picture.innerHTML();
      await cue.getByRole("button").tap();
      await expect.poll(async () => (await figure.picture.innerHTML()) !== before, name).toBe(true);
      for (const part of [figure.element, cue]) await expect(part, name).toBeInViewport({ ratio: 0.95 });
    }
    await expect(page.locator("[part=error]")).toHaveCount(0);
    await expect(page.locator("#search .panel")).toContainText("1,964,800");
    await page.close();
  });
}

test("taking x out fades x, then parts the plain tree, and then colours the pieces", async ({
  open,
  page,
}) => {
  await open("regions");
  const figure = new Widget(page.locator("#cut"));
  await expect(figure.nodes).toHaveCount(13);
  await expect(figure.element.locator("[data-region]")).toHaveCount(0);
  await figure.picture.evaluate((svg) => {
    const [x, leaf] = [2, 8].map((value) => svg.querySelector(`[data-value="${value}"]`));
    const body = (node) => getComputedStyle(node.querySelector(":scope > rect"));
    const place = () => Math.round(leaf.transform.baseVal[0].matrix.f);
    // A transition writes the same colour in another notation, even while it waits.
    const pixel = (fillStyle) => {
      const canvas = Object.assign(document.createElement("canvas").getContext("2d"), { fillStyle });
      canvas.fillRect(0, 0, 1, 1);
      return canvas.getImageData(0, 0, 1, 1).data.join();
    };
    const looks = { fades: () => body(x).opacity, parts: place, colours: () => pixel(body(leaf).fill) };
    const before = Object.entries(looks).map(([name, look]) => [name, look, look()]);
    window.changes = new Set();
    const watch = () => {
      for (const [name, look, first] of before) if (look() !== first) changes.add(name);
      requestAnimationFrame(watch);
    };
    watch();
  });
  await page.getByRole("button", { name: "take x out" }).click();
  await expect.poll(() => page.evaluate(() => [...changes])).toEqual(["fades", "parts", "colours"]);
  await expect(figure.element.locator("[part=tag]")).toHaveCount(3);
  for (const tags of [0, 3]) {
    await figure.picture.click({ position: { x: 9, y: 9 } });
    await expect(figure.element.locator("[part=tag]")).toHaveCount(tags);
  }
});

test("a cue that a mouse clicks brings its figure into view, lit", async ({ open, page }) => {
  await page.setViewportSize({ width: 1366, height: 600 });
  await open();
  const figure = new Widget(page.locator("#seal"));
  const cue = page.getByRole("button", { name: /The edge from x to/ });
  await cue.evaluate((it) => it.scrollIntoView({ block: "end" }));
  await cue.click();
  await expect(figure.picture).toBeInViewport({ ratio: 0.95 });
  await page.mouse.move(5, 5);
  await figure.settle();
  expect(await figure.lit()).toEqual([1, 2]);
  await page.mouse.click(5, 5);
  await expect.poll(() => figure.lit()).toEqual([]);
});

test("no underline is written in the shorthand that older Safari drops", () => {
  const built = readFileSync(new URL("../../dist/index.html", import.meta.url), "utf8");
  expect(new Set(built.match(/(?<=text-decoration:)[^;}]+/g))).toEqual(new Set(["none", "underline"]));
});

test("the solution fits 320 px, follows the reader's language, and is copied with its comments", async ({
  clipboard,
  open,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 600 });
  const widget = await open("x=3&code=go");
  await openFollowUps(page);
  await expect(page.locator("#solution pre:visible")).toContainText("func btreeGameWinningMove");
  for (const label of await page.locator("#solution label").all()) {
    await label.click();
    const hidden = await page
      .locator("pre:visible")
      .evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
    expect(hidden, await label.textContent()).toEqual([0, 0, 0, 0]);
  }
  expect((await widget.state()).code).toBe("rust");
  await page.locator("#copy-solution").click();
  const file = readFileSync(new URL("../../www/listings/solution.rs", import.meta.url), "utf8");
  const copied = await clipboard();
  expect(copied.match(/\/\/ .*/g)).toHaveLength(6);
  expect(copied.replace(/^ *\/\/ .*\n/gm, "").trim()).toBe(file.replace(/ +\/\/ @.*/g, "").trim());
});

test("the anchors of earlier releases still land", async ({ open, page }) => {
  for (const anchor of ["rules", "regions", "largest", "centre", "odd", "code", "cost", "edges"]) {
    await open(anchor);
    await expect(page.locator(`#${anchor}`)).toBeInViewport();
  }
});
