// Temporary folders outside the checkout, and programs run in them as a user would run them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/shell.mjs";

// `npm run` puts the checkout's own tools on the PATH, where they would hide a missing dependency.
const PATH_FOLDERS = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));

const USER_ENV = { ...process.env, PATH: PATH_FOLDERS.join(delimiter) };

/** Gives the last commit, without the checkout's builds and uncommitted files. */
export const GIT_URL = pathToFileURL(ROOT).href.replace(/\/$/, "");

/** A folder to run programs in. */
export class Folder {
  constructor(path, env = USER_ENV) {
    this.path = path;
    this.env = env;
  }

  attempt(command, args, input) {
    return spawnSync(command, args, { cwd: this.path, env: this.env, input, encoding: "utf8" });
  }

  /** Gives what the program printed, and fails the test if the program fails. */
  run(command, args, input) {
    const { status, stdout, stderr, error } = this.attempt(command, args, input);
    assert.equal(status, 0, `${[command, ...args].join(" ")} failed:\n${error ?? stdout + stderr}`);
    return stdout.trim();
  }
}

export class Workspace extends Folder {
  constructor() {
    super(mkdtempSync(join(tmpdir(), "tree-coloring-game-")));
  }

  cloneHead() {
    this.run("git", ["clone", "--quiet", GIT_URL, "clone"]);
    return new Folder(join(this.path, "clone"));
  }

  /** A copy of one of the small projects beside this file. */
  copyProject(name, env) {
    const folder = new Folder(join(this.path, name), env);
    cpSync(new URL(name, import.meta.url), folder.path, { recursive: true });
    return folder;
  }

  /** A PATH with only Node, npm and a shell. Dropping Rust's folder would not do where that is /usr/bin. */
  envWithoutRust() {
    const bin = join(this.path, "bin");
    mkdirSync(bin);
    for (const name of ["node", "npm", "sh"]) {
      symlinkSync(PATH_FOLDERS.map((folder) => join(folder, name)).find(existsSync), join(bin, name));
    }
    return { ...USER_ENV, PATH: bin };
  }

  remove() {
    rmSync(this.path, { recursive: true, force: true });
  }
}
