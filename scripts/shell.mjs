// Running other programs. Like setup.mjs, it needs no npm package, since it runs before they are installed.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Progress goes to standard error, since `npm pack` prints its result on standard output.
 * @param {string} doing */
export function say(doing) {
  console.error(`> ${doing}`);
}

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} options */
function spawn(command, args, options) {
  // On Windows npm is a batch file, which only a shell can run.
  return spawnSync(command, args, {
    cwd: ROOT,
    shell: process.platform === "win32" && command === "npm",
    ...options,
  });
}

/** Runs a program in view, and stops everything if it fails.
 * @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options] */
export function run(command, args, options) {
  if (spawn(command, args, { stdio: ["ignore", 2, 2], ...options }).status !== 0) {
    stop(`This failed: ${[command, ...args].join(" ")}`);
  }
}

/** Runs a program that an npm package brings.
 * @param {string} path inside node_modules @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options] */
export function runTool(path, args, options) {
  run(process.execPath, [`node_modules/${path}`, ...args], options);
}

/** What a program prints, or null if it is missing or fails.
 * @param {string} command @param {string[]} args @returns {string | null} */
export function output(command, args) {
  const { status, stdout } = spawn(command, args, { encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? String(stdout).trim() : null;
}
