// What real hosts do to a widget, each in miniature.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { treeText } from "../trees.mjs";
import { DIST, expect, firstWidget, nthWidget, SCRIPT, test } from "./fixtures.mjs";

const ELEMENT = '<tree-coloring-game x="3" controls="all"></tree-coloring-game>';

async function expectWorking(widget) {
  await widget.click(2);
  await expect(widget.verdict).toContainText("Red wins, 7 to 4");
}

test("plain HTML from disk, with no charset", async ({ page }, info) => {
  copyFileSync(new URL("tree-coloring-game.js", DIST), info.outputPath("tree-coloring-game.js"));
  writeFileSync(info.outputPath("page.html"), SCRIPT + ELEMENT);
  await page.goto(pathToFileURL(info.outputPath("page.html")).href);
  const widget = firstWidget(page);
  await expectWorking(widget);
  await widget.press("Steps");
  await expect(widget.element.locator("option").nth(1)).toHaveText("1×");
});

test("a strict policy with Trusted Types is never violated", async ({ host, page }) => {
  const policy =
    "default-src 'none'; img-src 'self'; script-src 'self' 'nonce-n' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
  const listen = `<script nonce="n">window.trustedTypes?.createPolicy("lit-html", {}); violations = []; addEventListener("securitypolicyviolation", (it) => violations.push(it.violatedDirective))</script>`;
  const widget = await host(listen + SCRIPT + ELEMENT, { "content-security-policy": policy });
  await expectWorking(widget);
  await widget.press("Every y", "Edit on picture", "Play", "Steps", "Last step", "Brute force");
  await expect(widget.verdict).toContainText("Brute force agrees");
  await expect(widget.verdict).toHaveCSS("font-size", "18px");
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test("the manual's policy lets the manual's snippet work", async ({ host, page }) => {
  const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const [, snippet] = manual.match(/```html\n(.*?)```/s);
  const [policy] = manual.match(/^default-src .*/m);
  const widget = await host(snippet, { "content-security-policy": policy });
  await widget.click(1);
  await expect(widget.verdict).toContainText("Red wins, 4 to 3");
  expect((await page.locator(".widget").boundingBox()).height).toBe(600);
});

for (const file of ["embed.html", "index.html"]) {
  test(`${file} works in a sandboxed iframe`, async ({ host, page }) => {
    await host(`<iframe sandbox="allow-scripts" src="${file}#x=3" width="900" height="800"></iframe>`);
    const widget = firstWidget(page.frameLocator("iframe"));
    await expectWorking(widget);
    await widget.press("Brute force");
    await expect(widget.verdict).toContainText("Brute force agrees");
  });
}

test("keys stay inside, but for Tab, and Escape hands focus back", async ({ host, page }) => {
  const widget = await host(
    `${SCRIPT}${ELEMENT}<script>keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>`,
  );
  await widget.state();
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
  await widget.picture.focus();
  for (const key of ["ArrowRight", "Space", "n", "/", "Tab", "Escape", "p"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => keys)).toEqual(["Tab", "p"]);
});

test("the wheel scrolls the host, and Ctrl+wheel zooms", async ({ host, page }) => {
  const widget = await host(
    `${SCRIPT}<tree-coloring-game tree="${treeText("complete", 1023)}"></tree-coloring-game><div style="height: 300vh"></div>`,
  );
  await widget.picture.hover();
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(widget.button("Fit")).toHaveAttribute("aria-disabled", "true");
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(widget.button("Fit")).toHaveAttribute("aria-disabled", "false");
});

test("in a slide that starts hidden and is scaled, a click near a node finds it", async ({ host, page }) => {
  const widget = await host(`${SCRIPT}<section hidden style="transform: scale(0.6)">${ELEMENT}</section>`);
  await widget.state();
  await page.locator("section").evaluate((slide) => slide.removeAttribute("hidden"));
  await widget.node(2).hover();
  const { x, y, height } = await widget.node(2).boundingBox();
  await page.mouse.click(x - 3, y + height / 2);
  await expect(widget.element).toHaveAttribute("x", "2");
});

test("a self-closing tag does not swallow the page, and hidden hides", async ({ host, page }) => {
  const widget = await host(`${SCRIPT}<tree-coloring-game x="3" /><p>The rest</p>`);
  await expectWorking(widget);
  await expect(page.getByText("The rest")).toBeVisible();
  await widget.set({ hidden: true });
  await expect(widget.verdict).toBeHidden();
});

test("the host's font sizes change nothing", async ({ host }) => {
  const heights = [];
  for (const style of ["", "html { font-size: 10px } body { font: 42px / 3 serif; letter-spacing: 4px }"]) {
    const widget = await host(`<style>${style}</style>${SCRIPT}${ELEMENT}`);
    await widget.state();
    heights.push((await widget.element.boundingBox()).height);
  }
  expect(heights[1]).toBe(heights[0]);
});

test("the theme follows the host's text colour, in any notation and as it changes", async ({
  host,
  page,
}) => {
  const widget = await host(SCRIPT + ELEMENT);
  const colours = [
    "#eee",
    "rgb(0 0 0 / 0.87)",
    "oklch(0.9 0.02 250)",
    "lab(20 0 0)",
    "color(display-p3 0.9 0.9 0.9)",
    "oklab(0.2 0 0)",
  ];
  for (const [index, color] of colours.entries()) {
    await page.evaluate((style) => void Object.assign(document.body.style, style), { color });
    await expect(widget.element.locator(".widget"), color).toHaveClass(index % 2 ? /light/ : /dark/);
  }
  await widget.set({ theme: "dark" });
  await expect(widget.element.locator(".widget")).toHaveClass(/dark/);
});

test("a clicker steps, and turns the slide at either end and in other modes", async ({ embed, page }) => {
  const before = '<script>keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>';
  const widget = await embed('tree="[1]" x="1" mode="steps"', { before });
  const heardAfter = async (...keys) => {
    for (const key of keys) await widget.picture.press(key);
    return [(await widget.state()).step, await page.evaluate(() => keys.splice(0))];
  };
  expect(await heardAfter("PageDown", "PageUp", "PageUp")).toEqual([0, ["PageUp"]]);
  expect(await heardAfter(...Array(6).fill("PageDown"))).toEqual([5, ["PageDown"]]);
  await widget.set({ mode: "regions" });
  expect(await heardAfter("PageUp")).toEqual([5, ["PageUp"]]);
});

test("it looks and works the same in another document", async ({ embed, page }) => {
  await embed('x="3"', { after: '<iframe srcdoc="<body>" width="800" height="800"></iframe>' });
  await page.evaluate(() => {
    const fresh = Object.assign(document.createElement("tree-coloring-game"), { x: 3 });
    frames[0].document.body.append(document.querySelector("tree-coloring-game"), fresh);
  });
  for (const index of [0, 1]) {
    const widget = nthWidget(page.frameLocator("iframe"), index);
    await expect(widget.node(3).locator("rect")).toHaveCSS("fill", "rgb(194, 36, 54)");
    await expectWorking(widget);
  }
});

test("an element with the global's name as its id stops nothing", async ({ host }) => {
  await expectWorking(await host(`<p id="TreeColoringGame"></p>${SCRIPT}${ELEMENT}`));
});
