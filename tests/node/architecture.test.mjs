// Guards the rules of docs/architecture.md.

import assert from "node:assert/strict";
import { posix } from "node:path";
import test from "node:test";
import { filesIn, read } from "./files.mjs";

const RUST_MAY_USE = {
  tree: "",
  numbers: "",
  notation: "tree",
  regions: "tree",
  game: "tree",
  layout: "tree",
  strategy: "tree game",
  search: "tree game",
  trace: "tree regions",
  puzzle: "tree regions",
  scene: "tree layout numbers",
  explain: "tree regions game strategy search trace scene numbers",
  svg: "scene explain numbers",
  released: "diagram explain",
  diagram: "tree layout scene explain svg",
};

const TYPESCRIPT_MAY_USE = {
  api: /^www\/api\//,
  element: /^www\/(api|element)\//,
  page: /^www\/(page\/|api\/(state|types)\.|element\/types\.)/,
  cli: /^(www\/(cli\/|index\.|api\/(state|errors|files)\.)|package\.json)/,
};

const withoutComments = (path) => read(path).replace(/^\s*(\/\/|\/?\*).*$/gm, "");
const imports = (path) => Array.from(read(path).matchAll(/(?:from|import) "([^"]+)"/g), ([, name]) => name);

test("the core's modules use only what the map allows", () => {
  for (const path of filesIn("src", ".rs").filter((path) => !/^src\/(web\/|lib\.rs)/.test(path))) {
    const [, own] = path.match(/^src\/(\w+)/);
    const source = withoutComments(path);
    for (const [, used] of source.matchAll(/\bcrate::(\w+|\{)/g)) {
      assert.ok([own, ...RUST_MAY_USE[own].split(" ")].includes(used), `${path} uses ${used}`);
    }
    assert.doesNotMatch(source, /wasm_bindgen|js_sys|web_sys/, path);
  }
});

test("the front end's imports run one way", () => {
  for (const [folder, allowed] of Object.entries(TYPESCRIPT_MAY_USE)) {
    for (const path of filesIn(`www/${folder}`, ".ts")) {
      for (const name of imports(path).filter((name) => name.startsWith("."))) {
        assert.match(posix.join(posix.dirname(path), name), allowed, path);
      }
    }
  }
});

test("one file imports the generated glue", () => {
  const importers = filesIn("www", ".ts").filter((path) => imports(path).includes("#generated/core.js"));
  assert.deepEqual(importers, ["www/api/wasm.ts"]);
});

test("the element knows no address, storage or global key", () => {
  const forbidden = /\blocation\b|Storage\b|\bcookie\b|pushState|(window|document)\.addEventListener/;
  for (const path of filesIn("www/element", ".ts"))
    assert.doesNotMatch(withoutComments(path), forbidden, path);
});
