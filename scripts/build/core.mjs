// Rust to wasm, with its bindings and its vocabulary, for the front end to import.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WASM_TARGET } from "../setup.mjs";
import { run, runTool, say } from "../shell.mjs";

export const GENERATED = "www/core/generated";
const CARGO = ["--locked", "--target-dir", "target"];
/** What xtask's files depend on, besides the wasm. */
const XTASK_SOURCES = [
  "src/draw/scene/palette.rs",
  "src/solver/cases/checker.rs",
  "xtask/src/checker.rs",
  "xtask/src/main.rs",
];

export async function buildCore() {
  say("Compiling the Rust core (the first time takes a few minutes)");
  run("cargo", ["fetch", "--locked", "--target", WASM_TARGET]);
  const flags = `--lib --crate-type cdylib --features web --profile wasm --target ${WASM_TARGET}`.split(" ");
  run("cargo", ["rustc", ...CARGO, ...flags], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustFlags() },
  });

  const wasm = `target/${WASM_TARGET}/wasm/tree_coloring_game.wasm`;
  const hash = createHash("sha256");
  for (const input of [wasm, ...XTASK_SOURCES, new URL(import.meta.url)]) {
    hash.update(readFileSync(input));
  }
  const stamp = `${GENERATED}/inputs.sha256`;
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  say("Writing its bindings and optimising it");
  run("cargo", ["run", "--quiet", ...CARGO, "--package", "xtask", "--", wasm, GENERATED]);
  const optimised = `${GENERATED}/core.wasm`;
  runTool("binaryen/bin/wasm-opt", [`${GENERATED}/core_bg.wasm`, "-Oz", "-o", optimised]);
  run("cargo", ["run", "--quiet", ...CARGO, "--package", "xtask", "--bin", "gzip", "--", optimised]);
  await writeVocabulary(readFileSync(optimised));
  writeFileSync(stamp, digest);
}

/** The names and defaults that scripts need before the wasm has started.
 * @param {Uint8Array<ArrayBuffer>} wasm */
async function writeVocabulary(wasm) {
  const core = await import(pathToFileURL(`${GENERATED}/core.js`).href);
  core.initSync({ module: wasm });
  const { terms, defaults, tree } = core.vocabulary();
  const hues = [...new Set(readFileSync(`${GENERATED}/palette.css`, "utf8").match(/(?<=--tcg-)\w+/g))];
  writeFileSync(
    `${GENERATED}/vocabulary.ts`,
    `import type { Settings, SettingInfo } from "./types.js";
export const SETTINGS: SettingInfo[] = ${JSON.stringify(terms)};
export const DEFAULTS: Readonly<Settings & { tree: string }> = ${JSON.stringify({ tree, ...defaults })};
export const HUES: string[] = ${JSON.stringify(hues)};
`,
  );
}

/** The builder's own flags, and ours: panic messages name source files, and should not name a home folder. */
function rustFlags() {
  const { CARGO_ENCODED_RUSTFLAGS, RUSTFLAGS = "", CARGO_HOME = join(homedir(), ".cargo") } = process.env;
  const theirs = CARGO_ENCODED_RUSTFLAGS?.split("\x1f") ?? RUSTFLAGS.split(/\s+/);
  const registries = join(CARGO_HOME, "registry", "src");
  const folders = existsSync(registries) ? readdirSync(registries).map((name) => join(registries, name)) : [];
  const ours = [CARGO_HOME, ...folders].map((folder) => `--remap-path-prefix=${folder}=`);
  return [...theirs.filter(Boolean), ...ours].join("\x1f");
}
