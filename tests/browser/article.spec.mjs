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
      await expect(figure.picture, name).toBeInViewport({ ratio: 0.95 });
    }
    await expect(page.locator("[part=error]")).toHaveCount(0);
    await expect(page.locator("#search .panel")).toContainText("1,964,800");
    await page.close();
  });
}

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
