// `npm run test:hosts [-- [--dist FOLDER] [HOST…]]`: embeds the build in real sites, and clicks it there.
// With --dist, that folder is tested and nothing is compiled.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, run, runTool, say } from "../../scripts/shell.mjs";
import { installHosts } from "./install.mjs";
import { HOSTS, OUTPUT, PACKAGE } from "./paths.mjs";

const { values, positionals } = parseArgs({ options: { dist: { type: "string" } }, allowPositionals: true });

if (!values.dist) run(process.execPath, ["scripts/build.mjs"]);
// Loaded only now, because it needs a package that the build installs.
const { ensureChromium } = await import("../../scripts/browsers.mjs");
ensureChromium();
installHosts();

rmSync(OUTPUT, { recursive: true, force: true });
cpSync(values.dist ?? join(ROOT, "dist"), join(PACKAGE, "dist"), { recursive: true });
cpSync(join(ROOT, "package.json"), join(PACKAGE, "package.json"));

runTool("@playwright/test/cli.js", ["test", "--config", HOSTS, ...positionals]);
say(`Screenshots are in ${join(OUTPUT, "screenshots")}`);
