// What a reader does to the widget and sees in it, whatever its host.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { SCRIPT } from "./paths.mjs";

/** By x, for the tree that every site shows: [1,2,3,4,5,6,7]. */
const VERDICTS = {
  1: "Red wins, 4 to 3",
  2: "Blue wins, 4 to 3, by taking y = 1",
  3: "Blue wins, 4 to 3, by taking y = 1",
  4: "Blue wins, 6 to 1, by taking y = 2",
};

export class Widget {
  constructor(page, index = 0) {
    this.element = page.locator("tree-coloring-game").nth(index);
    this.verdict = this.element.locator("[part=verdict]");
  }

  async expectX(x) {
    await expect(this.element.locator("[data-region=x]")).toHaveAttribute("data-value", String(x));
    await expect(this.verdict).toContainText(VERDICTS[x]);
  }

  async pick(x) {
    await expect(this.verdict).not.toContainText(VERDICTS[x]);
    await this.element.locator(`[part=node][data-value="${x}"]`).click();
    await this.expectX(x);
  }

  /** Judged by the colour of the verdict's text, which is light on a dark theme. */
  async expectTheme(theme) {
    const shown = async () => {
      const colour = await this.verdict.evaluate((verdict) => getComputedStyle(verdict).color);
      return Number(colour.match(/\d+/g)[1]) > 128 ? "dark" : "light";
    };
    await expect.poll(shown).toBe(theme);
  }
}

/** Gives a function that says how often the page has run the classic script since this call. */
export async function countScriptRuns(page) {
  const { length } = readFileSync(SCRIPT);
  let runs = 0;
  const session = await page.context().newCDPSession(page);
  session.on("Debugger.scriptParsed", (script) => {
    if (script.length === length) runs++;
  });
  await session.send("Debugger.enable");
  return () => runs;
}

/** Follows a link, and fails if that loaded a new document where the site should have swapped its content. */
export async function followInPlace(page, name) {
  const documentStart = () => page.evaluate(() => performance.timeOrigin);
  const before = await documentStart();
  await page.getByRole("link", { name, exact: true }).click();
  await expect(page.getByRole("heading", { level: 1, name })).toBeVisible();
  expect(await documentStart()).toBe(before);
}
