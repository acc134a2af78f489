import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { testOn } from "./site.mjs";
import { countScriptRuns, Widget } from "./widget.mjs";

const test = testOn("jupyter", (site) => {
  const cells = ["first_cell", "second_cell"].map((id) => {
    const source = readFileSync(join(site.folder, `${id}.py`), "utf8").trim();
    return { id, cell_type: "code", source, metadata: {}, outputs: [], execution_count: null };
  });
  const notebook = { nbformat: 4, nbformat_minor: 5, metadata: {}, cells };
  writeFileSync(join(site.folder, "lesson.ipynb"), JSON.stringify(notebook));
  site.copyScriptTo(".");
  for (const theme of ["light", "dark"]) {
    const output = ["--theme", theme, "--output-dir", "out", "--output", theme];
    site.python("nbconvert", ["--execute", "--to", "html", ...output, "lesson.ipynb"]);
  }
});

test("two cells each run the script and keep their own state", async ({ page }) => {
  const runs = await countScriptRuns(page);
  await page.goto("light.html");
  await expect.poll(runs).toBe(2);
  const [first, second] = [new Widget(page, 0), new Widget(page, 1)];
  await first.expectX(3);
  await first.pick(1);
  await second.expectX(4);
  await second.pick(2);
  await first.expectX(1);
  await first.expectTheme("light");
});

test("the dark export is followed", async ({ page }) => {
  await page.goto("dark.html");
  await new Widget(page).expectTheme("dark");
});
