// Rust to wasm, bindings and a packed copy for inlining, all in target/web.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "../setup.mjs";
import { output, run, say, stop } from "../shell.mjs";

export const GENERATED = "target/web";

/** Chosen by measuring the packed size. Ordering by name puts similar functions side by side. */
const SHRINKING = [
  "--strip-debug --strip-producers --strip-target-features --zero-filled-memory --low-memory-unused",
  "--no-inline=*_piece* -Oz --gufa -Oz --flatten --rereloop -Oz --dae-optimizing -Oz",
  "--skip-pass=local-cse --skip-pass=merge-similar-functions --coalesce-locals-learning --reorder-locals",
  "--reorder-functions-by-name --minify-imports-and-exports-and-modules",
].flatMap((options) => options.split(" "));
/** Nothing recurses, so a small stack will do, and it shortens every address. */
const RUST_FLAGS = ["-Clink-arg=-zstack-size=65536", "-Ctarget-feature=+simd128"];

export function buildCore() {
  say("Compiling the Rust core (the first time takes a few minutes)");
  run("cargo", ["fetch", "--locked", "--target", WASM_TARGET]);
  const cargo = ["--locked", "--target-dir", "target"];
  const flags = `--lib --crate-type cdylib --features web --profile wasm --target ${WASM_TARGET}`.split(" ");
  const rustFlags = `target.${WASM_TARGET}.rustflags=${JSON.stringify([...RUST_FLAGS, ...withoutLocalPaths()])}`;
  run("cargo", ["rustc", ...cargo, ...flags, "--config", rustFlags]);

  const wasm = `target/${WASM_TARGET}/wasm/tree_coloring_game.wasm`;
  const hash = createHash("sha256");
  for (const input of [wasm, "src/scene/palette.rs", "xtask/src/main.rs", new URL(import.meta.url)]) {
    hash.update(readFileSync(input));
  }
  const header = `// ${hash.digest("hex")}\n`;
  const packedFile = `${GENERATED}/packed.ts`;
  if (existsSync(packedFile) && readFileSync(packedFile, "utf8").startsWith(header)) return;

  say("Writing its bindings and shrinking it");
  /** @param {string[]} args */
  const xtask = (...args) => run("cargo", ["run", "--quiet", ...cargo, "--package", "xtask", "--", ...args]);
  const [shrunk, packed] = [`${GENERATED}/core.min.wasm`, `${GENERATED}/core.lzma`];
  xtask("bind", wasm, GENERATED);
  shrink(shrunk);
  xtask("pack", shrunk, packed);
  const exports = `size = ${readFileSync(shrunk).length}, packed: string = "${readFileSync(packed, "base64")}"`;
  writeFileSync(packedFile, `${header}export const ${exports};\n`);
}

/** Optimises the wasm, and gives the glue the short names that its imports and exports then have.
 * @param {string} shrunk */
function shrink(shrunk) {
  const args = [
    "node_modules/binaryen/bin/wasm-opt",
    `${GENERATED}/core_bg.wasm`,
    ...SHRINKING,
    "-o",
    shrunk,
  ];
  /** @type {{ imports: [module: string, old: string, short: string][], exports: [old: string, short: string][] }} */
  const { imports, exports } = JSON.parse(output(process.execPath, args) ?? stop("wasm-opt failed."));
  const glueFile = `${GENERATED}/core.js`;
  let glue = readFileSync(glueFile, "utf8").replace('"./core_bg.js":', "a:");
  for (const [, old, short] of imports) glue = glue.replace(`${old}:`, () => `${short}:`);
  const shortNames = new Map(exports);
  writeFileSync(
    glueFile,
    glue.replace(/(?<=\bwasm\.)\w+/g, (old) => shortNames.get(old) ?? old),
  );
}

/** Panic messages name source files. This keeps the builder's home folder out of them. */
function withoutLocalPaths() {
  const home = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const registries = join(home, "registry", "src");
  const folders = existsSync(registries) ? readdirSync(registries).map((name) => join(registries, name)) : [];
  return [home, ...folders].map((folder) => `--remap-path-prefix=${folder}=`);
}
