// Makes checkers with the command line, and runs them with the command that they name.

import assert from "node:assert/strict";
import { exec, spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output } from "../../scripts/shell.mjs";
import { fromRoot, read } from "../node/files.mjs";

export const EXTENSIONS = { python: "py", java: "java", cpp: "cpp", javascript: "js", go: "go", rust: "rs" };
export const CODES = Object.keys(EXTENSIONS);
const TOOLS = { python: "python3", java: "javac", cpp: "g++", javascript: "node", go: "go", rust: "rustc" };

/** A reason to skip a language, which CI does not allow. */
export function missingTool(code) {
  if (process.env.CI || output(TOOLS[code], [code === "go" ? "version" : "--version"])) return false;
  return `${TOOLS[code]} is not installed`;
}

export const listing = (code) => read(`www/listings/solution.${EXTENSIONS[code]}`);

/** The text with a part replaced, which must be there. */
export function changed(text, part, replacement) {
  const result = text.replace(part, () => replacement);
  assert.notEqual(result, text, `no ${part}`);
  return result;
}

/** The listing, with statements after the line that finds the parent side. */
export function listingWith(code, ...statements) {
  const [line, indent] = listing(code).match(/^([ \t]*).*@parent$/m);
  return changed(listing(code), line, [line, ...statements].join(`\n${indent}`));
}

export function command(args, input = "") {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 26 };
  return spawnSync(process.execPath, [fromRoot("dist/cli.js"), ...args], options);
}

export function checkerOf(solution, code, ...flags) {
  const { status, stdout, stderr } = command(["checker", "-", "--code", code, ...flags], solution);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Gives the exit status, and all that a terminal would show. `beside` has other files for the folder. */
export async function runChecker(checker, beside = {}) {
  const [, file, line] = checker.split("\n")[1].match(/(\w+\.\w+).*[:：] ?(.*)/);
  const folder = await mkdtemp(join(tmpdir(), "checker-"));
  for (const [name, text] of Object.entries({ ...beside, [file]: checker }))
    await writeFile(join(folder, name), text);
  const result = await new Promise((resolve) => {
    exec(`(${line}) 2>&1`, { cwd: folder }, (error, printed) =>
      resolve({ status: error?.code ?? 0, printed }),
    );
  });
  await rm(folder, { recursive: true });
  return result;
}
