import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { fromRoot, read } from "./files.mjs";

const classic = read("dist/tree-coloring-game.js");

const CEILING = 300_000;

// The size moves with the Rust version, so only CI's counts.
test(`the classic script is at most ${CEILING} bytes gzipped`, { skip: !process.env.CI }, () => {
  const { length } = gzipSync(classic, { level: 9 });
  assert.ok(length <= CEILING, `${length} bytes`);
});

test("the classic script can stand inside HTML", () => {
  assert.doesNotMatch(classic, /<\/?script/i);
});

test("the manifest describes both elements, and offers exactly the values that the core takes", async () => {
  const [game, cue] = JSON.parse(read("dist/custom-elements.json")).modules[0].declarations;
  assert.deepEqual([game.tagName, cue.tagName], ["tree-coloring-game", "tree-coloring-cue"]);
  const tree = await (await import("../../dist/index.js")).parseTree("[1]");
  for (const name of ["mode", "overlay", "side", "code", "theme"]) {
    const choices = game.attributes.find((it) => it.name === name).type.text.match(/[\w-]+/g);
    assert.throws(() => tree.toSvg({ [name]: "?" }), {
      message: new RegExp(`one of ${choices.join(", ")}\\.$`),
    });
  }
});

test("every setting is in the manifest and in the manual", () => {
  const [game] = JSON.parse(read("dist/custom-elements.json")).modules[0].declarations;
  const settings = read("www/core/generated/vocabulary.ts").match(/(?<="name":")\w+/g);
  const names = ["tree", ...settings.filter((name) => name !== "lang")];
  assert.deepEqual(
    game.attributes.map(({ name }) => name),
    names,
  );
  for (const name of names)
    assert.ok(
      read("docs/embedding.md").includes(`\n| \`${name}\` `),
      `docs/embedding.md has no row for ${name}`,
    );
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
    assert.doesNotMatch(markup, /\ssrc=|(?<!<a\s+)href="(?!#|data:)|url\(|@import|<!-- inline/);
  }
});

test("the wasm does not name the builder's home folder", () => {
  assert.equal(readFileSync(fromRoot("www/core/generated/core.wasm")).includes(`${homedir()}/`), false);
});

test("importing either module without a DOM defines nothing", async () => {
  const before = Object.getOwnPropertyNames(globalThis);
  assert.deepEqual(Object.keys(await import("../../dist/index.js")), ["parseTree", "testCases"]);
  await import("../../dist/element.js");
  assert.deepEqual(Object.getOwnPropertyNames(globalThis), before);
});

test("each file carries our licence, and those of what it bundles", () => {
  const ours = read("LICENSE").trim().replace(/\s+/g, " ");
  const crates = ["wasm-bindgen", "web-sys", "serde-wasm-bindgen", "console_error_panic_hook", "talc"];
  const bundled = {
    "tree-coloring-game.js": [...crates, "lit-html"],
    "embed.html": [...crates, "lit-html"],
    "index.html": [...crates, "lit-html", "gifenc"],
    "core.js": crates,
  };
  for (const [file, names] of Object.entries(bundled)) {
    const notices = read(`dist/${file}`)
      .match(/\/\*! Licences.*?\*\//gs)
      .join();
    assert.ok(notices.includes(ours), file);
    for (const name of names)
      assert.match(notices, new RegExp(`(^|, )${name}(, .*)?:\\n.*Copyright`, "m"), file);
  }
  assert.match(classic, /lit-html.*:\nBSD 3-Clause License .* Redistributions in binary form/);
});
