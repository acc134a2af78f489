// Installs what a fresh clone lacks, given Node and Rust.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { output, ROOT, run, say, stop } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const LEAST_RUST_MINOR = 88;

export function setUp() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  // Before 20.10, Node cannot start TypeScript's launcher.
  if (major < 20 || (major === 20 && minor < 10)) {
    stop(`This needs Node 20.10 or later, and found ${process.version}. Get it from https://nodejs.org`);
  }
  const rust = output("cargo", ["--version"]) && output("rustc", ["--version"]);
  if (!rust)
    stop(
      "This needs Rust, and cargo was not found. Install it from https://rustup.rs and open a new terminal.",
    );
  if (Number(rust.split(".")[1]) < LEAST_RUST_MINOR) {
    stop(`This needs Rust 1.${LEAST_RUST_MINOR} or later, and found ${rust}. Run: rustup update`);
  }
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) {
    if (!output("rustup", ["--version"]))
      stop(`Rust lacks the ${WASM_TARGET} target, and rustup, which adds it, was not found.`);
    say("Adding Rust's WebAssembly target");
    run("rustup", ["target", "add", WASM_TARGET]);
  }
  if (!hasPackages()) {
    say("Installing npm packages");
    // Scripts are skipped because this package's own would start the build.
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
  }
}

/** Whether every tool is installed at its pinned version. */
function hasPackages() {
  /** @param {string} folder */
  const manifest = (folder) => {
    const file = join(ROOT, folder, "package.json");
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  };
  const wanted = Object.entries(manifest(".").devDependencies);
  return wanted.every(([name, version]) => manifest(`node_modules/${name}`).version === version);
}
