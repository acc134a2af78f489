import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.mjs";

const currentLine = (widget) => widget.element.locator(".code [aria-current=true]");

test("the buttons walk the pass, with its line, variables and stack", async ({ open }) => {
  const widget = await open("x=3&mode=steps");
  await widget.press("Step forward", "Step forward", "Step forward", "Step forward");
  await expect(widget.verdict).toContainText("Go down left to 8.");
  await expect(widget.element.locator(".stack li")).toHaveText(["1", "2", "4", "8"]);
  await widget.press("Jump to x");
  await expect(currentLine(widget)).toHaveText("left, right = a, b");
  await expect(widget.element.locator(".variables")).toContainText("left = 1");
  await widget.press("Last step");
  await expect(widget.verdict).toHaveText(/^8 is more than n \/ 2 = 5\.5\..*true$/);
  await widget.press("Step back", "Step back");
  await expect(widget.verdict).toContainText("11 − (1 + 1 + 1) = 8");
  await widget.press("First step");
  expect((await widget.state()).step).toBe(0);
});

test("going back shows exactly what was there", async ({ open, page }) => {
  const widget = await open("x=2&mode=steps");
  const shown = () =>
    widget.element
      .locator(".body")
      .evaluate((body) => [
        body.textContent,
        ...Array.from(body.querySelectorAll("[part=node]"), (node) => node.getAttribute("aria-label")),
      ]);
  await widget.picture.focus();
  const forward = [await shown()];
  for (let step = 1; step <= 25; step++) {
    await page.keyboard.press("ArrowRight");
    forward.push(await shown());
  }
  expect(new Set(forward.map(String)).size).toBe(26);
  for (const expected of forward.reverse()) {
    expect(await shown()).toEqual(expected);
    await page.keyboard.press("ArrowLeft");
  }
});

test("the scrubber goes to any step", async ({ open }) => {
  const widget = await open("x=3&mode=steps");
  const scrubber = widget.element.getByRole("slider");
  await scrubber.click();
  expect([12, 13]).toContain((await widget.state()).step);
  await scrubber.fill("15");
  await expect(widget.verdict).toHaveText("Leave 2, returning its size: 3 + 3 + 1 = 7.");
});

test("space plays and pauses, and playing stops at the end", async ({ open, page }) => {
  const widget = await open("x=3&mode=steps");
  await widget.picture.focus();
  await page.keyboard.press("Space");
  await expect(widget.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await widget.element.getByLabel("Speed").selectOption("16");
  await widget.press("Play the steps");
  await expect(widget.verdict).toContainText("true");
  await expect(widget.button("Play the steps")).toBeVisible();
});

test("each language marks its own line, and copies the tested file", async ({ open, clipboard }) => {
  const widget = await open("x=3&mode=steps&step=23");
  const languages = [
    ["Go", "go", "parent :="],
    ["Rust", "rs", "let parent"],
    ["Python", "py", "parent = n"],
  ];
  for (const [name, extension, line] of languages) {
    await widget.press(name, "Copy code");
    await expect(currentLine(widget)).toContainText(line);
    const file = readFileSync(new URL(`../../www/listings/solution.${extension}`, import.meta.url), "utf8");
    expect(await clipboard()).toBe(file.replace(/ +(#|\/\/) @\w+/g, ""));
  }
});
