// Links on their way through chat programs and Markdown.

import { expect, test } from "./fixtures.mjs";

/** What is left of a link that a program ends at its first bracket or space, and rids of final punctuation. */
const linkified = (link) => link.split(/[[\]()<>*\s]/)[0].replace(/[^\w]+$/, "");

test("the address and the article's links arrive whole", async ({ open, page }) => {
  const widget = await open("tree=[1,2,3,4,5]&x=1");
  await widget.click(2);
  await expect(page).toHaveURL(/#tree=%5B1,2,3,4,5%5D&x=2$/);
  const links = [page.url()];
  await widget.paste("[7,8,9]");
  await expect(page).toHaveURL(/#tree=%5B7,8,9%5D$/);
  links.push(page.url());
  await open("tree=1*2*,");
  await widget.textBox.press("End");
  await page.keyboard.type(".");
  await expect(page).toHaveURL(/#tree=1%2A2%2A,%2E$/);
  for (const _ of ["Chinese", "English"]) {
    await page.locator("#language").click();
    links.push(...(await page.locator("a[href*='=']").evaluateAll((all) => all.map(({ href }) => href))));
  }
  expect(links.length).toBeGreaterThan(10);
  expect(links.map(linkified)).toEqual(links);
});

test("a link that was visibly cut says so, and never shows the default tree", async ({ open, page }) => {
  for (const link of ["tree", "tre", "tree=", "x=3&tree", "tree=[1,2,3,4,5", "tree=%5B1,2,3%5"]) {
    const widget = await open(link);
    await expect(page.locator("#notice"), link).toContainText("cut short");
    await expect(widget.nodes).toHaveCount(0);
    await expect((await open(link, "embed.html")).error).toBeVisible();
  }
  for (const link of ["tree=[1,2,3]&", "tree=[1,2,3]&x", "tree=[1,2,3]&x=", "tree=[1,2,3]&x=1&mo"]) {
    await expect((await open(link)).nodes).toHaveCount(3);
    await expect(page.locator("#notice"), link).toContainText("cut short");
  }
  await (await open("tree")).paste("[1,2,3]");
  await expect(page.locator("#notice")).toBeEmpty();
  for (const link of ["code", "x=3&predict", "tree=[1,2,3]", "tree=1,2,3&utm"]) {
    await expect((await open(link)).nodes.first()).toBeVisible();
    await expect(page.locator("#notice"), link).toBeEmpty();
  }
});

test("a tree under another name gets a message, and no verdict", async ({ embed }) => {
  const widget = await embed('root="[1,2,3]" x="1"');
  await expect(widget.error).toHaveText("There is no attribute “root”. Did you mean tree?");
  await expect(widget.verdict).toHaveCount(0);
  await widget.set({ tree: "[1,2,3]" });
  await expect(widget.verdict).toContainText("Red wins, 2 to 1");
});
