// The project's own files, for tests that read them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.mjs";

export const fromRoot = (path) => join(ROOT, path);

export const read = (path) => readFileSync(fromRoot(path), "utf8");

/** Paths from the root, with forward slashes. */
export function filesIn(folder, extension) {
  const names = readdirSync(fromRoot(folder), { recursive: true }).filter((name) => name.endsWith(extension));
  return names.map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
}
