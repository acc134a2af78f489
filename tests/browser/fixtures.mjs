// What every browser test gets: the built page from disk, a host page of its own, and a widget to drive.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";

export { expect };
export const DIST = new URL("../../dist/", import.meta.url);
export const SCRIPT = '<script src="tree-coloring-game.js"></script>';
export const EXAMPLE = "[1,2,3,4,5,6,7,8,9,10,11]";

export class Widget {
  constructor(element) {
    this.element = element;
    this.verdict = element.locator("[part=verdict]");
    this.detail = element.locator(".detail");
    this.error = element.locator("[part=error]");
    this.nodes = element.locator("[part=node]");
    this.picture = element.locator("[role=tree]");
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
    for (const name of names) await this.button(name).last().click();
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
        still < 10;
        last = svg.innerHTML, await new Promise(requestAnimationFrame)
      ) {
        still = svg.innerHTML === last ? still + 1 : 0;
      }
    });
  }

  async generate(shape, size) {
    const input = this.element.getByLabel("Nodes", { exact: true });
    if (!(await input.isVisible())) await this.press("Generate");
    await input.press("ControlOrMeta+a");
    await input.pressSequentially(String(size));
    await this.press(shape);
  }

  async paste(text) {
    await this.textBox.focus();
    await this.textBox.evaluate((box, pasted) => {
      box.select();
      const event = new ClipboardEvent("paste", { cancelable: true });
      Object.defineProperty(event, "clipboardData", { value: { getData: () => pasted } });
      if (box.dispatchEvent(event)) document.execCommand("insertText", false, pasted);
    }, text);
  }
}

export const firstWidget = (scope) => new Widget(scope.locator("tree-coloring-game").first());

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

  /** Serves some HTML under a sub-path, beside the built files, with no charset, and opens it. */
  host: async ({ page }, use) => {
    let served;
    const server = createServer((request, response) => {
      const [, file] = request.url.match(/^\/docs\/(tree-coloring-game\.js|embed\.html|index\.html)$/) ?? [];
      const type = file?.endsWith(".js") ? "text/javascript" : "text/html";
      response.writeHead(200, { "content-type": type, ...(!file && served.headers) });
      response.end(
        file
          ? readFileSync(new URL(file, DIST))
          : `<!doctype html><html lang="en"><title>Host</title>${served.html}`,
      );
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(async (html, headers = {}) => {
      served = { html, headers };
      await page.goto("about:blank");
      await page.goto(`http://127.0.0.1:${server.address().port}/docs/`);
      return firstWidget(page);
    });
    server.closeAllConnections();
    server.close();
  },

  /** What the page has put on the clipboard. The real one needs permissions that differ by browser. */
  clipboard: async ({ page }, use) => {
    await page.addInitScript(() => {
      const writeText = async (text) => Object.assign(window, { copied: text });
      Object.defineProperty(navigator, "clipboard", { value: { writeText } });
    });
    await use(() => page.evaluate(() => window.copied));
  },
});
