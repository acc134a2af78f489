// Installs the site generators, which are too large to be dependencies of the project itself.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, run, say, stop } from "../../scripts/shell.mjs";
import { HOSTS, PYTHON, VENV } from "./paths.mjs";

export function installHosts() {
  whenChanged("package-lock.json", join(HOSTS, "node_modules"), () => {
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], { cwd: HOSTS });
  });
  whenChanged("requirements.txt", VENV, () => {
    const python = ["python3", "python"].find((name) => output(name, ["--version"]));
    run(python ?? stop("MkDocs and Jupyter need Python 3, which was not found."), ["-m", "venv", VENV]);
    run(PYTHON, ["-m", "pip", "install", "--quiet", "--requirement", "requirements.txt"], { cwd: HOSTS });
  });
}

/** Keeps a copy of the list in the folder it was installed into, once that has succeeded. */
function whenChanged(list, folder, install) {
  const wanted = readFileSync(join(HOSTS, list), "utf8");
  const record = join(folder, ".installed");
  if (existsSync(record) && readFileSync(record, "utf8") === wanted) return;
  say(`Installing what tests/hosts/${list} lists`);
  install();
  writeFileSync(record, wanted);
}
