import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { checkCommandLine } from "./command-checks.mjs";
import { checkLibrary } from "./library-checks.mjs";
import { Workspace } from "./workspace.mjs";

describe("the tarball from npm pack, installed without Rust", () => {
  const workspace = new Workspace();
  const app = workspace.copyProject("app", workspace.envWithoutRust());
  after(() => workspace.remove());

  before(() => {
    const folder = workspace.cloneHead();
    const [{ filename }] = JSON.parse(folder.run("npm", ["pack", "--json"]));
    app.run("npm", ["install", "--offline", "--no-audit", "--no-fund", join(folder.path, filename)]);
  });

  it("needs neither Rust nor another package", () => {
    assert.equal(app.attempt("cargo", ["--version"]).error?.code, "ENOENT");
    const packages = readdirSync(join(app.path, "node_modules")).filter((name) => !name.startsWith("."));
    assert.deepEqual(packages, ["tree-coloring-game"]);
  });

  checkLibrary(app);
  checkCommandLine(app);
});
