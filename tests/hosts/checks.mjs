// What must hold on every site.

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

export async function expectX(widget, x) {
  await expect(widget.node(x)).toHaveAttribute("data-region", "x");
  await expect(widget.verdict).toContainText(VERDICTS[x]);
}

export async function pick(widget, x) {
  await expect(widget.verdict).not.toContainText(VERDICTS[x]);
  await widget.click(x);
  await expectX(widget, x);
}

export const expectTheme = (widget, theme) => expect.poll(() => widget.theme()).toBe(theme);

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
