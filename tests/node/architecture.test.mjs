// Checks all imports against the map in docs/architecture.md.

import assert from "node:assert/strict";
import { posix } from "node:path";
import test from "node:test";
import { ts } from "@custom-elements-manifest/analyzer";
import { filesIn, read } from "./files.mjs";

const withoutComments = (path) => read(path).replace(/^\s*(\/\/|\/?\*).*$/gm, "");
const localImports = (path) =>
  ts
    .preProcessFile(read(path), true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(posix.dirname(path), fileName).replace(/\.js$/, ".ts"));

const scripts = [...filesIn("www", ".ts"), ...filesIn("cli", ".ts")].filter(
  (path) => !path.includes("/generated/"),
);

function circleIn(files, importsOf) {
  const done = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) return [...trail.slice(trail.indexOf(path)), path];
    if (done.has(path) || !files.includes(path)) return undefined;
    done.add(path);
    return importsOf(path)
      .map((next) => visit(next, [...trail, path]))
      .find(Boolean);
  };
  return files.map((path) => visit(path, [])).find(Boolean);
}

const quoted = (cell) => cell.split("`").filter((_, index) => index % 2);
/** Each folder, with what it may use. */
const allowed = read("docs/architecture.md")
  .split("\n")
  .filter((line) => /^\| `(src\/|www\/|cli)/.test(line))
  .map((row) => [quoted(row)[0], quoted(row.split("|").at(-2))]);

test("the crate's folders use only what the map allows", () => {
  for (const path of filesIn("src", ".rs").filter((path) => !/tests|^src\/lib/.test(path))) {
    const [folder, others] = allowed.find(([folder]) => path.startsWith(`${folder}/`));
    for (const [, used] of withoutComments(path).matchAll(/\bcrate::([\w{]+)/g))
      assert.ok(folder === `src/${used}` || others.includes(used), `${path} uses ${used}`);
  }
});

test("the front end's folders use only what the map allows", () => {
  for (const path of scripts.filter((path) => !/^www\/[^/]+$/.test(path))) {
    const [folder, others] = allowed.find(([folder]) => path.startsWith(`${folder}/`));
    for (const used of localImports(path)) {
      const starts = [folder, "package.json", ...others.map((other) => `www/${other}`)];
      assert.ok(
        starts.some((start) => used.startsWith(start)),
        `${path} uses ${used}`,
      );
    }
  }
});

test("no scripts import each other in a circle", () => {
  assert.equal(circleIn(scripts, localImports), undefined);
});

test("only src/web knows JavaScript", () => {
  for (const path of filesIn("src", ".rs").filter((path) => !path.startsWith("src/web/")))
    assert.doesNotMatch(withoutComments(path), /wasm_bindgen|js_sys|web_sys/, path);
});

test("one file imports the generated glue", () => {
  const importers = scripts.filter((path) => localImports(path).includes("www/core/generated/core.ts"));
  assert.deepEqual(importers, ["www/core/wasm.ts"]);
});

test("the element knows no address, storage or global key", () => {
  const forbidden = /\blocation\b|Storage\b|\bcookie\b|pushState|(window|document)\.addEventListener\("key/;
  for (const path of filesIn("www/element", ".ts"))
    assert.doesNotMatch(withoutComments(path), forbidden, path);
});
