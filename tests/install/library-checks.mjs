// What an installed package must do when it is imported, however it was installed.

import assert from "node:assert/strict";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { build } from "esbuild";
import { chromiumLaunchOptions } from "../../scripts/browsers.mjs";
import { ROOT } from "../../scripts/shell.mjs";
import { firstWidget } from "../browser/fixtures.mjs";

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const MODULE_FOR_RESOLUTION = { nodenext: "nodenext", bundler: "esnext" };

/** @param {import("./workspace.mjs").Folder} app a copy of app/ that has the package installed */
export function checkLibrary(app) {
  it("gives the API in Node", () => {
    assert.deepEqual(JSON.parse(app.run("node", ["api.js"])), {
      solution: { left: 1, right: 1, parent: 8, winner: "blue", bestY: 1 },
      bruteForceBlue: 8,
      errorCode: "duplicate",
    });
  });

  it("imports the element in Node without an error or a new global", () => {
    assert.deepEqual(JSON.parse(app.run("node", ["element-in-node.js"])), { newGlobals: [] });
  });

  for (const [resolution, module] of Object.entries(MODULE_FOR_RESOLUTION)) {
    it(`has types that pass a strict check with ${resolution} resolution`, () => {
      const flags = ["--strict", "--noEmit", "--target", "es2022", "--skipLibCheck", "false"];
      const modules = ["--module", module, "--moduleResolution", resolution];
      assert.equal(app.run("node", [TSC, ...flags, ...modules, "types.ts"]), "");
    });
  }

  it("gives an element that works in Chromium once esbuild has bundled it", async (t) => {
    const { warnings } = await build({
      absWorkingDir: app.path,
      entryPoints: ["page.js"],
      outfile: "bundle.js",
      bundle: true,
      minify: true,
    });
    assert.deepEqual(warnings, []);

    const browser = await chromium.launch(chromiumLaunchOptions());
    t.after(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(pathToFileURL(join(app.path, "page.html")).href);

    const widget = firstWidget(page);
    await widget.click(2);
    await expect(widget.verdict).toContainText("Blue wins, 4 to 3");
    await expect(page.locator("output")).toHaveText("x = 2, best y = 1");
    assert.deepEqual(errors, []);
  });
}
