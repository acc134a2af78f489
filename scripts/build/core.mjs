// Rust to wasm, bindings and a packed copy for inlining, all in target/web.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET } from "../setup.mjs";
import { run, runTool, say } from "../shell.mjs";

export const GENERATED = "target/web";

export function buildCore() {
  say("Compiling the Rust core (the first time takes a few minutes)");
  run("cargo", ["fetch", "--locked", "--target", WASM_TARGET]);
  const cargo = ["--locked", "--target-dir", "target"];
  const flags = [
    "--lib",
    "--crate-type",
    "cdylib",
    "--features",
    "web",
    "--profile",
    "wasm",
    "--target",
    WASM_TARGET,
  ];
  run("cargo", ["rustc", ...cargo, ...flags, "--config", withoutLocalPaths()]);

  const wasm = `target/${WASM_TARGET}/wasm/tree_coloring_game.wasm`;
  const hash = createHash("sha256");
  for (const input of [wasm, "src/scene/palette.rs", "xtask/src/main.rs", new URL(import.meta.url)]) {
    hash.update(readFileSync(input));
  }
  const header = `// ${hash.digest("hex")}\n`;
  const packedFile = `${GENERATED}/packed.ts`;
  if (existsSync(packedFile) && readFileSync(packedFile, "utf8").startsWith(header)) return;

  say("Writing its bindings and shrinking it");
  run("cargo", ["run", ...cargo, "--package", "xtask", "--", wasm, GENERATED]);
  const shrunk = `${GENERATED}/core.min.wasm`;
  const passes = ["-Oz", "--converge", "--strip-debug", "--strip-producers"];
  runTool("binaryen/bin/wasm-opt", [`${GENERATED}/core_bg.wasm`, ...passes, "-o", shrunk]);
  const base64 = gzipSync(readFileSync(shrunk), { level: 9 }).toString("base64");
  writeFileSync(packedFile, `${header}export default "${base64}" as string;\n`);
}

/** Panic messages name source files. This keeps the builder's home folder out of them. */
function withoutLocalPaths() {
  const home = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const registries = join(home, "registry", "src");
  const folders = existsSync(registries) ? readdirSync(registries).map((name) => join(registries, name)) : [];
  const flags = [home, ...folders].map((folder) => `--remap-path-prefix=${folder}=`);
  return `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}
