// Builds one of the folders in sites/, serves it, and gives tests a page that is watched for errors.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../server.mjs";
import { HOSTS, OUTPUT, PYTHON, SCRIPT } from "./paths.mjs";

/** A copy of a site's sources. What is served is its `out` folder. */
class Site {
  constructor(name) {
    this.folder = join(OUTPUT, name);
    rmSync(this.folder, { recursive: true, force: true });
    cpSync(join(HOSTS, "sites", name), this.folder, { recursive: true });
  }

  copy(source, destination) {
    cpSync(source, join(this.folder, destination), { recursive: true });
  }

  copyScriptTo(folder) {
    this.copy(SCRIPT, join(folder, "tree-coloring-game.js"));
  }

  /** Runs a program from the hosts' node_modules. */
  node(path, args) {
    execFileSync(process.execPath, [join(HOSTS, "node_modules", path), ...args], {
      cwd: this.folder,
      stdio: "pipe",
    });
  }

  python(module, args, env) {
    const options = { cwd: this.folder, env: { ...process.env, ...env }, stdio: "pipe" };
    execFileSync(PYTHON, ["-m", module, ...args], options);
  }
}

/** Playwright's `test`, with relative addresses leading into the site that `build(site, url)` writes. */
export function testOn(name, build) {
  return base.extend({
    siteUrl: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
      async ({}, use) => {
        const site = new Site(name);
        // Not at the root, so that a recipe with a wrong absolute path fails.
        const server = await serve({ folder: join(site.folder, "out"), base: "/tutorial/" });
        build(site, server.url);
        await use(server.url);
        server.close();
      },
      { scope: "worker" },
    ],
    baseURL: ({ siteUrl }, use) => use(siteUrl),
    page: async ({ page, siteUrl }, use, { title }) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      // Vue and React report through the console. A file that is missing there is an icon or a remote library.
      page.on("console", (message) => {
        const isError = message.type() === "error" && !message.text().startsWith("Failed to load resource");
        if (isError) errors.push(message.text());
      });
      const isRemote = (url) => url.origin !== new URL(siteUrl).origin;
      await page.route(isRemote, (route) => route.abort());
      await use(page);
      const path = join(OUTPUT, "screenshots", `${name}-${title.replace(/\W+/g, "-")}.png`);
      await page.screenshot({ path, animations: "disabled" });
      expect(errors).toEqual([]);
    },
  });
}
