// Where the host tests keep what they install and write. Git ignores all of it.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const HOSTS = fileURLToPath(new URL(".", import.meta.url));
export const VENV = join(HOSTS, ".venv");
export const PYTHON = join(VENV, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
export const OUTPUT = join(HOSTS, ".output");
/** Above every site's folder, so that a bundler finds the package by its name. */
export const PACKAGE = join(OUTPUT, "node_modules/tree-coloring-game");
export const SCRIPT = join(PACKAGE, "dist/tree-coloring-game.js");
