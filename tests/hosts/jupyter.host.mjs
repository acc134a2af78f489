import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { firstWidget, nthWidget } from "../browser/fixtures.mjs";
import { countScriptRuns, expectTheme, expectX, pick } from "./checks.mjs";
import { testOn } from "./site.mjs";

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
  const [first, second] = [nthWidget(page, 0), nthWidget(page, 1)];
  await expectX(first, 3);
  await pick(first, 1);
  await expectX(second, 4);
  await pick(second, 2);
  await expectX(first, 1);
  await expectTheme(first, "light");
});

test("the dark export is followed", async ({ page }) => {
  await page.goto("dark.html");
  await expectTheme(firstWidget(page), "dark");
});
