import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { GIT_URL, Workspace } from "./workspace.mjs";

// Written here because the address depends on where the checkout is.
const MANIFEST = `[package]
name = "dependent"
version = "0.0.0"
edition = "2024"

[dependencies]
tree-coloring-game = { git = "${GIT_URL}" }
`;

describe("a crate that depends on this one by git URL", () => {
  const workspace = new Workspace();
  const crate = workspace.copyProject("crate");
  after(() => workspace.remove());

  before(() => writeFileSync(join(crate.path, "Cargo.toml"), MANIFEST));

  it("runs the solution", () => {
    assert.equal(crate.run("cargo", ["run", "--quiet"]), "1 1 8 Blue, by brute force Some(8)");
  });

  it("gets no wasm dependency, on any target", () => {
    const tree = crate.run("cargo", ["tree", "--target", "all", "--prefix", "none"]);
    assert.match(tree, /^tree-coloring-game v/m);
    assert.doesNotMatch(tree, /^(wasm-bindgen|js-sys|web-sys)/m);
  });
});
