// The main job, each mode and a scaled embed, in the engine of Safari. `npm test -- webkit` runs it.

import { mkdirSync, writeFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { DIST, element, expect, SCRIPT } from "../browser/fixtures.mjs";
import { serve } from "../server.mjs";
import { startWebKit } from "./session.mjs";

const SCREENSHOTS = new URL("../../target/webkit/", import.meta.url);
const ARROW_RIGHT = "\uE014";

const server = await serve({ folder: fileURLToPath(DIST) });
const browser = await startWebKit();
after(() => browser.close().finally(server.close));

afterEach(async ({ name }) => {
  mkdirSync(SCREENSHOTS, { recursive: true });
  writeFileSync(new URL(`${name.replace(/\W+/g, "-")}.png`, SCREENSHOTS), await browser.screenshot());
});

/** Runs in the page: the text and place of the first widget's part with this selector and name. */
async function find(selector, name) {
  const widget = document.querySelector("tree-coloring-game");
  await widget.updateComplete;
  const part = [...widget.shadowRoot.querySelectorAll(selector)].find(
    (it) => !name || (it.getAttribute("aria-label") ?? it.textContent) === name,
  );
  const { x, y, width, height } = part.getBoundingClientRect();
  return { text: part.textContent, left: x, x: x + width / 2, y: y + height / 2 };
}

const part = (selector, name = "") => browser.evaluate(find, selector, name);
const click = async (value) => browser.click(await part(`[data-value="${value}"]`));
const press = async (name) => browser.click(await part("button", name));
const expectText = (selector, pattern) =>
  expect.poll(async () => (await part(selector)).text, { timeout: 15_000 }).toMatch(pattern);
const expectVerdict = (pattern) => expectText("[part=verdict]", pattern);

async function open(url) {
  await browser.goTo("about:blank");
  await browser.goTo(String(url));
}

test("from disk, a typed testcase and a click give regions and a verdict", async () => {
  await open(new URL("index.html", DIST));
  await expectVerdict(/^Blue wins, 8 to 3/);
  await browser.click(await part("textarea"));
  await browser.evaluate(() => document.activeElement.shadowRoot.activeElement.select());
  await browser.type("[1,2,3,4,5] 5 3");
  await expectVerdict(/^Blue wins, 4 to 1/);
  await click(2);
  await expectVerdict(/^Red wins, 3 to 2.*false$/);
  await expectText("[data-region=left]", /^4$/);
  await expect.poll(() => browser.evaluate(() => location.hash)).toContain("x=2");
});

test("play", async () => {
  await open(`${server.url}embed.html#x=3`);
  await press("Play");
  await click(8);
  await press("Play it out");
  await expectVerdict(/^You lose, 3 to 8/);
});

test("steps", async () => {
  await open(`${server.url}embed.html#x=3&mode=steps`);
  await press("Step forward");
  await click(3);
  await browser.type(ARROW_RIGHT.repeat(3));
  await expectVerdict(/^Go down left to 8/);
  await press("Jump to x");
  await expectText(".code [aria-current=true]", /left, right = a, b/);
});

test("brute force", async () => {
  await open(`${server.url}embed.html#x=3`);
  await press("Brute force");
  await expectVerdict(/^Brute force agrees/);
});

test("under a CSS scale, a click beside a node finds it", async () => {
  for (const scale of [0.6, 1.3]) {
    const slide = `<div style="width: 800px; transform: scale(${scale}); transform-origin: 0 0">${element()}</div>`;
    server.put(`slide-${scale}.html`, `<!doctype html>${SCRIPT}${slide}`);
    await open(`${server.url}slide-${scale}.html`);
    // A click on the node itself is found by its target, and would pass with wrong coordinates.
    const { left, y } = await part('[data-value="11"]');
    await browser.click({ x: left - 4, y });
    await expectText("[data-region=x]", /^11$/);
  }
});
