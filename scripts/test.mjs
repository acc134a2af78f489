// `npm test`: builds, then runs every check. With names, such as `npm test -- lint node`, only those.

import { readdirSync } from "node:fs";
import { output, run, runTool, say, stop } from "./shell.mjs";

await import("./build.mjs");
const { ensureChromium, findFirefox } = await import("./browsers.mjs");

const FUZZ = ["--manifest-path", "tests/fuzz/Cargo.toml"];

/** @type {Record<string, () => void>} */
const CHECKS = {
  lint() {
    for (const [tool, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
      if (!output("cargo", [tool, "--version"])) run("rustup", ["component", "add", component]);
    }
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["fmt", ...FUZZ, "--check"]);
    /** @param {string[]} scope */
    const clippy = (...scope) =>
      run("cargo", ["clippy", "--locked", "--target-dir", "target", ...scope, "--", "-D", "warnings"]);
    clippy("--workspace", "--all-targets", "--features", "web");
    clippy(...FUZZ);
    runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
    runTool("typescript/bin/tsc", []);
  },
  rust() {
    run("cargo", ["test", "--locked", "--target-dir", "target"], { stdio: "inherit" });
  },
  node() {
    const files = readdirSync("tests/node").filter((name) => name.endsWith(".test.mjs"));
    run(process.execPath, ["--test", ...files.map((name) => `tests/node/${name}`)], { stdio: "inherit" });
  },
  browser() {
    ensureChromium();
    if (!findFirefox()) {
      if (process.env.CI) stop("CI must test Firefox too. Install firefox-esr, or set FIREFOX_PATH.");
      say("Skipping Firefox: firefox-esr was not found (or set FIREFOX_PATH)");
    }
    runTool("@playwright/test/cli.js", ["test", "--config", "tests/browser"], { stdio: "inherit" });
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
for (const name of names) {
  const check = CHECKS[name] ?? stop(`There is no check “${name}”. Use: ${Object.keys(CHECKS).join(", ")}.`);
  say(`Checking: ${name}`);
  check();
}
say("Every check passed");
