import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { fromRoot, read } from "./files.mjs";

const classic = read("dist/tree-coloring-game.js");

test("the classic script is at most 100,000 bytes gzipped", () => {
  const { length } = gzipSync(classic, { level: 9 });
  assert.ok(length <= 100_000, `${length} bytes`);
});

test("the classic script is ASCII, so it survives a page with no charset", () => {
  assert.equal(
    Buffer.from(classic).findIndex((byte) => byte > 127),
    -1,
  );
});

test("the pages load nothing from elsewhere", () => {
  for (const page of ["dist/index.html", "dist/embed.html"]) {
    const markup = read(page).replace(/(<script[^>]*>).*?<\/script>/gs, "$1");
    assert.doesNotMatch(markup, /\ssrc=|href="(?!#|data:)|url\(|@import|<!-- inline/);
  }
});

test("the wasm does not name the builder's home folder", () => {
  assert.equal(readFileSync(fromRoot("target/web/core.min.wasm")).includes(`${homedir()}/`), false);
});

test("importing either module without a DOM defines nothing", async () => {
  const before = Object.getOwnPropertyNames(globalThis);
  assert.deepEqual(Object.keys(await import("../../dist/index.js")), ["parseTree"]);
  await import("../../dist/element.js");
  assert.deepEqual(Object.getOwnPropertyNames(globalThis), before);
});
