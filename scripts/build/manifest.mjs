// custom-elements.json, which editors read, from the elements' own declarations and comments.

import { readFileSync } from "node:fs";
// @ts-expect-error: its declarations leave these two out
import { create, ts } from "@custom-elements-manifest/analyzer";

const SOURCES = ["www/element/element.ts", "www/element/cue.ts"];

/** The core's `Settings` leaves it out. */
const TREE = {
  name: "tree",
  type: { text: "string" },
  description: "The tree, as text in any notation. The property also takes an array.",
};

/**
 * @typedef {object} Declaration
 * @property {{ text: string }} name
 * @property {{ getText(): string }} type
 * @property {Declaration[]} [members]
 * @property {{ comment: string }[]} [jsDoc]
 */

/** @param {string} path */
const parse = (path) => ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);

/** Each setting is an attribute, with the type and the comment that it has in Rust. */
function attributes() {
  /** @type {Declaration[]} */
  const statements = parse("www/core/generated/types.d.ts").statements;
  /** @param {string} name */
  const declared = (name) => statements.find((it) => it.name?.text === name);
  const settings = (declared("Settings")?.members ?? []).map(({ name, type, jsDoc }) => {
    const given = type.getText().replace(" | null", "").replace("number[]", "string");
    const text = declared(given)?.type.getText() ?? given;
    return { name: name.text, type: { text }, description: jsDoc?.[0]?.comment };
  });
  return [TREE, ...settings.filter(({ name }) => name !== "lang")];
}

export function manifest() {
  /** @type {{ modules: { declarations: { name: string, tagName?: string }[] }[] }} */
  const found = create({ modules: SOURCES.map(parse) });
  const declarations = found.modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName);
  Object.assign(declarations[0] ?? {}, { attributes: attributes() });
  const path = "dist/element.js";
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name, module: path },
  }));
  /** @type {(key: string, value: unknown) => unknown} */
  const withoutInsides = (key, value) =>
    key === "members" && Array.isArray(value)
      ? value.filter(({ privacy }) => !privacy || privacy === "public")
      : value;
  const bundled = { ...found, modules: [{ kind: "javascript-module", path, declarations, exports }] };
  return `${JSON.stringify(bundled, withoutInsides, 2)}\n`;
}
