// `npm test`: builds, then runs the quick checks, or in CI all of them. With names, such as `npm test -- lint node`, only those.

import { readdirSync } from "node:fs";
import { output, run, runTool, say, stop } from "./shell.mjs";

await import("./build.mjs");
const { ensureChromium, findFirefox, findWebKitDriver } = await import("./browsers.mjs");

const FUZZ = ["--manifest-path", "tests/fuzz/Cargo.toml"];
const QUICK = ["lint", "rust", "node", "browser"];
const IN_VIEW = /** @type {const} */ ({ stdio: "inherit" });

/** @param {string} project */
const playwright = (project) =>
  runTool("@playwright/test/cli.js", ["test", "--config", "tests/browser", "--project", project], IN_VIEW);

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
    run("cargo", ["test", "--locked", "--target-dir", "target", "--features", "web"], IN_VIEW);
  },
  node() {
    const files = readdirSync("tests/node").filter((name) => name.endsWith(".test.mjs"));
    run(process.execPath, ["--test", ...files.map((name) => `tests/node/${name}`)], IN_VIEW);
  },
  browser() {
    ensureChromium();
    playwright("chromium");
  },
  firefox() {
    if (!findFirefox()) stop("Firefox ESR was not found. Install firefox-esr, or set FIREFOX_PATH.");
    playwright("firefox");
  },
  webkit() {
    if (!findWebKitDriver() || !output("xvfb-run", ["--help"]))
      stop("WebKit needs Linux and its driver. On Debian, install webkit2gtk-driver xvfb xauth dbus-x11.");
    const display = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
    run("xvfb-run", [...display, process.execPath, "--test", "tests/webkit/webkit.test.mjs"], IN_VIEW);
  },
  checker: () => run(process.execPath, ["--test", "tests/checker/running.test.mjs"], IN_VIEW),
  fuzz: () => run(process.execPath, ["tests/fuzz/run.mjs"], IN_VIEW),
  hosts: () => run(process.execPath, ["tests/hosts/run.mjs", "--dist", "dist"], IN_VIEW),
  install: () => run("npm", ["run", "test:install"], IN_VIEW),
};

const usual = process.env.CI ? Object.keys(CHECKS) : QUICK;
for (const name of process.argv.length > 2 ? process.argv.slice(2) : usual) {
  const check = CHECKS[name] ?? stop(`There is no check “${name}”. Use: ${Object.keys(CHECKS).join(", ")}.`);
  say(`Checking: ${name}`);
  check();
}
say("Every check passed");
