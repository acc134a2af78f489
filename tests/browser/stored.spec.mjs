// stored.json is the stored format: people keep such links and snippets. Add rows, and never change one.

import { readFileSync } from "node:fs";
import { expect, firstWidget, test } from "./fixtures.mjs";

const { links, lessons, snippets } = JSON.parse(
  readFileSync(new URL("stored.json", import.meta.url), "utf8"),
);

async function expectOpened(widget, { state, says }) {
  await expect(widget.verdict).toContainText(says);
  expect(await widget.state()).toMatchObject(state);
  await expect(widget.error).toHaveCount(0);
}

for (const file of ["index.html", "embed.html"]) {
  test(`every stored link opens in ${file}`, async ({ open }) => {
    for (const row of links)
      await test.step(row.link, async () => expectOpened(await open(row.link, file), row));
  });
}

test("every stored link to a lesson opens it", async ({ open, page }) => {
  for (const { link, lesson, says } of lessons) {
    await open(link);
    await expect(page.locator("#lessons-name"), link).toContainText(`Lesson ${lesson} of`);
    await expect(page.getByText(says).filter({ visible: true }).first(), link).toBeVisible();
  }
});

test("every stored snippet opens", async ({ host, page }) => {
  for (const row of snippets) {
    const widget = await host(row.html);
    await expectOpened(
      row.html.startsWith("<iframe") ? firstWidget(page.frameLocator("iframe")) : widget,
      row,
    );
  }
});
