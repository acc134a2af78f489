// What every browser test gets: the built page from disk, a host page of its own, and a widget to drive.

import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../server.mjs";

export { expect };
export const DIST = new URL("../../dist/", import.meta.url);
export const SCRIPT = '<script src="tree-coloring-game.js"></script>';
export const EXAMPLE = "[1,2,3,4,5,6,7,8,9,10,11]";
const HEAD = '<meta name="viewport" content="width=device-width">';

const TOOLS = ["Edit on picture", "Open file", "Copy testcase", "Full screen", "Complete", "在图上编辑"];
const VIEWS = ["Sizes", "Every y", "Every x", "Quiz me"];

export const element = (attributes = 'x="3"') => `<tree-coloring-game ${attributes}></tree-coloring-game>`;

export class Widget {
  constructor(element) {
    this.element = element;
    this.verdict = element.locator("[part=verdict]");
    this.detail = element.locator(".detail");
    this.error = element.locator("[part=error]");
    this.nodes = element.locator("[part=node]");
    this.picture = element.locator("[role=tree]");
    this.stage = element.locator("[part=stage]");
    this.textBox = element.locator("textarea");
  }

  node(value) {
    return this.element.locator(`[data-value="${value}"]`);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  async click(...values) {
    for (const value of values) await this.node(value).click();
  }

  async press(...names) {
    for (const name of names) {
      await this.unfold(name);
      await this.button(name).last().click();
    }
  }

  /** Opens what a button is put away in, if anything. */
  async unfold(name) {
    const opener = TOOLS.includes(name)
      ? ".source [aria-expanded=false]"
      : VIEWS.includes(name) && "details:not([open]) summary";
    if (opener && (await this.state()) && (await this.element.locator(opener).count()))
      await this.element.locator(opener).click();
  }

  state() {
    return this.element.evaluate(async (element) => (await element.updateComplete) && element.state);
  }

  /** As the host page would. */
  set(properties) {
    return this.element.evaluate(
      (element, given) => Object.assign(element, given).updateComplete,
      properties,
    );
  }

  /** The ascending values of the drawn nodes whose attribute contains the text. */
  valuesWith(attribute, text) {
    const found = this.element.locator(`[part=node][${attribute}*="${text}"]`);
    return found.evaluateAll((nodes) =>
      nodes.map((node) => Number(node.dataset.value)).sort((a, b) => a - b),
    );
  }

  /** The ascending values of the nodes that stand out. */
  lit() {
    return this.element
      .locator("[part=node][data-highlighted]")
      .evaluateAll((nodes) => nodes.map((node) => Number(node.dataset.value)).sort((a, b) => a - b));
  }

  /** Judged by the colour of the verdict's text, which is light on a dark theme. */
  async theme() {
    const colour = await this.verdict.evaluate((verdict) => getComputedStyle(verdict).color);
    return Number(colour.match(/\d+/g)[1]) > 128 ? "dark" : "light";
  }

  /** Whether a node's middle is inside the picture. */
  async shows(value) {
    const [node, picture] = [await this.node(value).boundingBox(), await this.picture.boundingBox()];
    const [x, y] = [node.x + node.width / 2 - picture.x, node.y + node.height / 2 - picture.y];
    return x > 0 && x < picture.width && y > 0 && y < picture.height;
  }

  /** Waits until the picture has stopped moving. */
  settle() {
    return this.picture.evaluate(async (svg) => {
      for (
        let last = "", still = 0;
        still < 5;
        last = svg.innerHTML, await new Promise(requestAnimationFrame)
      ) {
        still = svg.innerHTML === last ? still + 1 : 0;
      }
    });
  }

  async generate(shape, size) {
    const input = this.element.getByLabel("Nodes", { exact: true });
    await this.unfold("Complete");
    // In Firefox, `fill` appends to a number field.
    await input.press("ControlOrMeta+a");
    await input.pressSequentially(String(size));
    await this.press(shape);
  }

  async paste(text, replacesAll = true) {
    await this.textBox.focus();
    await this.textBox.evaluate(
      (box, [pasted, replacesAll]) => {
        if (replacesAll) box.select();
        const event = new ClipboardEvent("paste", { cancelable: true });
        Object.defineProperty(event, "clipboardData", { value: { getData: () => pasted } });
        if (box.dispatchEvent(event)) document.execCommand("insertText", false, pasted);
      },
      [text, replacesAll],
    );
  }
}

export const nthWidget = (scope, index) => new Widget(scope.locator("tree-coloring-game").nth(index));
export const firstWidget = (scope) => nthWidget(scope, 0);

/** What axe finds in the page, or in the part that a selector names. */
export async function violations(page, scope) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  return page.evaluate(
    async ([scope, options]) => {
      const { violations } = await window.axe.run(scope ?? document, options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    },
    [scope, { runOnly, resultTypes: ["violations"] }],
  );
}

export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await use(page);
    // Firefox reports what a policy blocked as an error of the page's, even when the page has caught it.
    expect(errors.filter((error) => !error.startsWith("Content-Security-Policy"))).toEqual([]);
  },

  /** Opens the page from disk, with a fragment. */
  open: ({ page }, use) =>
    use(async (fragment = "", file = "index.html") => {
      await page.goto("about:blank");
      await page.goto(`${new URL(file, DIST)}${fragment && "#"}${fragment}`);
      const widget = firstWidget(page);
      await widget.state();
      return widget;
    }),

  /** The built files under a sub-path. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await serve({ folder: fileURLToPath(DIST), base: "/docs/" });
    await use(server);
    server.close();
  },

  /** Opens some HTML that is served beside the built files. */
  host: ({ page, server }, use) => {
    let pages = 0;
    return use(async (html, headers) => {
      const name = `host-${++pages}.html`;
      server.put(
        name,
        `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${html}`,
        headers,
      );
      await page.goto(server.url + name);
      return firstWidget(page);
    });
  },

  /** Opens a host page with one element, which has these attributes, and waits for its picture. */
  embed: ({ host }, use) =>
    use(async (attributes, { before = "", after = "" } = {}) => {
      const widget = await host(HEAD + SCRIPT + before + element(attributes) + after);
      await widget.state();
      return widget;
    }),

  /** What the page has put on the clipboard. The real one needs permissions that differ by browser. */
  clipboard: async ({ page }, use) => {
    await page.addInitScript(() => {
      const writeText = async (text) => Object.assign(window, { copied: text });
      Object.defineProperty(navigator, "clipboard", { value: { writeText } });
    });
    await use(() => page.evaluate(() => window.copied));
  },
});
