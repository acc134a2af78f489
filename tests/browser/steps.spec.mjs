import { readFileSync } from "node:fs";
import { treeText } from "../trees.mjs";
import { element, expect, SCRIPT, test } from "./fixtures.mjs";

const EXTENSIONS = { Java: "java", "C++": "cpp", JavaScript: "js", Go: "go", Rust: "rs", Python: "py" };

const currentLine = (widget) => widget.element.locator(".code [aria-current=true]");

/** A long line may run out of its box sideways, so only its height counts. */
const isLineShown = (widget) =>
  currentLine(widget).evaluate((line) => {
    const [own, box] = [line, line.parentElement].map((it) => it.getBoundingClientRect());
    return own.height > 0 && own.top >= box.top - 1 && own.bottom <= box.bottom + 1;
  });

test("buttons, keys and the scrubber walk the pass, with its line, variables and stack", async ({
  embed,
  page,
}) => {
  const widget = await embed('x="3" mode="steps"');
  await widget.button("Step forward").dblclick();
  await widget.picture.focus();
  for (const key of ["Right", "Right", "Right", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await expect(widget.verdict).toContainText("Go down left to 8.");
  await expect(widget.element.locator(".stack li")).toHaveText(["1", "2", "4", "8"]);
  await expect(widget.element.locator(".stack li").first()).toHaveAttribute("data-note", "awaits left");
  await expect(widget.element.locator(".code [data-waiting]")).toContainText(["node.left", "size(root)"]);
  await widget.press("Jump to x");
  await expect(currentLine(widget)).toHaveText("left, right = a, b");
  await expect(widget.element.locator(".variables")).toContainText("left = 1");
  await widget.press("Last step");
  await expect(widget.verdict).toHaveText(/^8 is more than half of 11\..*true$/);
  await widget.press("Step back", "Step back");
  await expect(widget.verdict).toContainText("11 − (1 + 1 + 1) = 8");
  await widget.element.getByRole("slider").fill("15");
  await expect(widget.verdict).toHaveText("Leave 2, returning its size: 3 + 3 + 1 = 7.");

  await widget.press("First step");
  await widget.picture.press("Space");
  await expect(widget.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await widget.element.getByLabel("Speed").selectOption("16");
  await widget.press("Play the steps");
  await expect(widget.verdict).toContainText("true");
  await expect(widget.button("Play the steps")).toBeVisible();
});

test("at 1366×768 the page shows each whole listing with the variables and the tree, and copies its file", async ({
  open,
  page,
  clipboard,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const widget = await open("x=3&mode=steps&step=23");
  const code = widget.element.locator(".code");
  for (const [name, extension] of Object.entries(EXTENSIONS)) {
    await widget.press(name, "Copy code");
    await expect(currentLine(widget)).toContainText(/parent :?= n/);
    const hidden = await code.evaluate((it) => [
      it.scrollWidth - it.clientWidth,
      it.scrollHeight - it.clientHeight,
    ]);
    expect(hidden, name).toEqual([0, 0]);
    const file = readFileSync(new URL(`../../www/listings/solution.${extension}`, import.meta.url), "utf8");
    expect(await clipboard()).toBe(file.replace(/ +(#|\/\/) @.*/g, ""));
  }
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [code, widget.picture, widget.element.locator(".watch"), widget.textBox])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("the marked line is in view after a hidden start, in a narrower frame, and on a phone", async ({
  host,
  page,
}) => {
  const attributes = 'x="3" mode="steps" step="25" code="rust" style="height: 400px"';
  const widget = await host(`${SCRIPT}<section hidden>${element(attributes)}</section>`);
  await widget.state();
  await page.locator("section").evaluate((tab) => tab.removeAttribute("hidden"));
  await expect.poll(() => isLineShown(widget)).toBe(true);

  await widget.element.evaluate((it) => it.removeAttribute("style"));
  await page.setViewportSize({ width: 375, height: 600 });
  await expect.poll(() => isLineShown(widget)).toBe(true);
  for (const step of [1, 15, 21, 23]) {
    await widget.set({ step });
    await expect.poll(() => isLineShown(widget), `step ${step}`).toBe(true);
  }
  await expect(widget.picture).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("at 390×720 the page shows the picture, the marked line and the stack together", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const link of ["x=3&code=rust", `tree=${treeText("random", 99)}&x=5`]) {
    const widget = await open(link);
    await widget.press("Steps");
    for (const step of [0, 15, 23]) {
      await widget.set({ step });
      await expect.poll(() => isLineShown(widget)).toBe(true);
      for (const part of [
        widget.picture,
        widget.element.locator(".code"),
        widget.element.locator(".watch .label"),
      ])
        await expect(part.first()).toBeInViewport({ ratio: 0.98 });
    }
    await widget.set({ step: 4 });
    await expect(widget.element.locator(".stack")).toBeInViewport({ ratio: 0.95 });
  }
});

test("the marked line has no region's colour, on screen or in a file", async ({ embed }) => {
  const widget = await embed('x="3" mode="steps" step="4" style="--tcg-right: #123456; --tcg-text: #010203"');
  await expect(currentLine(widget)).toHaveCSS("box-shadow", /^rgb\(1, 2, 3\)/);
  expect(await widget.element.evaluate((it) => it.toSvg())).not.toContain("#123456");
});

test("the listing is as wide as a phone, whole where there is height, and grows with a full screen @chromium", async ({
  embed,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 1100 });
  const widget = await embed('x="3" mode="steps"');
  const measure = () =>
    widget.element.locator(".code").evaluate((it) => ({
      hidden: it.scrollWidth - it.clientWidth + it.scrollHeight - it.clientHeight,
      size: Number.parseFloat(getComputedStyle(it).fontSize),
    }));
  for (const name of Object.keys(EXTENSIONS)) {
    await widget.press(name);
    expect((await measure()).hidden, name).toBe(0);
  }
  await page.setViewportSize({ width: 1920, height: 1080 });
  await widget.press("Full screen");
  await expect.poll(async () => (await measure()).size).toBeGreaterThan(20);
});
