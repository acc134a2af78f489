// Guards the rules of docs/architecture.md.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { posix } from "node:path";
import test from "node:test";
import { filesIn, fromRoot, read } from "./files.mjs";

const RUST_MAY_USE = {
  tree: "",
  notation: "tree",
  solver: "tree",
  draw: "tree explain",
  explain: "tree notation solver draw",
  compat: "solver draw explain",
  widget: "tree notation solver draw explain",
  web: "tree notation solver explain widget",
};

const TYPESCRIPT_MAY_USE = {
  "www/words": /^www\/(words\/|core\/generated\/types\.)/,
  "www/core": /^www\/(core|words)\//,
  "www/api": /^www\/(api|core|words)\//,
  "www/element": /^www\/(element\/|core\/|words\/|api\/types\.)/,
  "www/page": /^www\/(page\/|words\/|core\/settings\.|api\/types\.|element\/types\.)/,
  cli: /^(cli\/|www\/(index\.|words\/|core\/(settings|input)\.)|package\.json)/,
};

const withoutComments = (path) => read(path).replace(/^\s*(\/\/|\/?\*).*$/gm, "");
const imports = (path) => Array.from(read(path).matchAll(/(?:from|import) "([^"]+)"/g), ([, name]) => name);
const localImports = (path) =>
  imports(path)
    .filter((name) => name.startsWith("."))
    .map((name) => posix.join(posix.dirname(path), name).replace(/\.js$/, ".ts"));

const rustFiles = filesIn("src", ".rs").filter((path) => !/\/(tests|judges)\b|^src\/lib\.rs/.test(path));
const scripts = [...filesIn("www", ".ts"), ...filesIn("cli", ".ts")].filter(
  (path) => !path.includes("/generated/"),
);

/** The files of src/notation that one of them names in its `use` lines. A name that is no file is its mod.rs's. */
function rustImports(path) {
  const [folder, isRoot] = [posix.dirname(path), path.endsWith("/mod.rs")];
  const starts = { super: isRoot ? posix.dirname(folder) : folder, "crate::notation": "src/notation" };
  const resolve = (at, [name, ...rest]) => {
    if (existsSync(fromRoot(`${at}/${name}.rs`))) return `${at}/${name}.rs`;
    return rest.length && existsSync(fromRoot(`${at}/${name}`))
      ? resolve(`${at}/${name}`, rest)
      : `${at}/${existsSync(fromRoot(`${at}/${name}`)) ? `${name}/` : ""}mod.rs`;
  };
  const source = withoutComments(path);
  const used = Array.from(source.matchAll(/use (super|crate::notation)::([\w:]*)(?:\{([^;]*)\})?;/g)).flatMap(
    ([, start, prefix, group = ""]) =>
      group.split(",").map((item) => resolve(starts[start], `${prefix}${item.trim()}`.split("::"))),
  );
  const children = Array.from(source.matchAll(/^mod (\w+);/gm), ([, name]) => resolve(folder, [name]));
  return [...used, ...children];
}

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

test("the core's modules use only what the map allows", () => {
  for (const path of rustFiles) {
    const [, own] = path.match(/^src\/(\w+)/);
    const source = withoutComments(path);
    for (const [, used] of source.matchAll(/\bcrate::(\w+|\{)/g)) {
      assert.ok([own, ...RUST_MAY_USE[own].split(" ")].includes(used), `${path} uses ${used}`);
    }
    if (own !== "web") assert.doesNotMatch(source, /wasm_bindgen|js_sys|web_sys/, path);
  }
});

test("the front end's folders use only what the map allows", () => {
  for (const [folder, allowed] of Object.entries(TYPESCRIPT_MAY_USE)) {
    for (const path of scripts.filter((path) => path.startsWith(`${folder}/`))) {
      for (const used of localImports(path)) assert.match(used, allowed, path);
    }
  }
});

test("no files import each other in a circle, in the front end or in the readers", () => {
  assert.equal(circleIn(scripts, localImports), undefined);
  assert.equal(
    circleIn(
      rustFiles.filter((path) => path.startsWith("src/notation/")),
      rustImports,
    ),
    undefined,
  );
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
