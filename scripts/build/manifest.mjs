// custom-elements.json, which editors read, from the elements' own declarations and comments.

import { readFileSync } from "node:fs";
// @ts-expect-error: its declarations leave these two out
import { create, ts } from "@custom-elements-manifest/analyzer";

const SOURCES = ["www/element/element.ts", "www/element/cue.ts"];

export function manifest() {
  const modules = SOURCES.map((path) =>
    ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true),
  );
  /** @type {{ modules: { declarations: { name: string, tagName?: string }[] }[] }} */
  const found = create({ modules });
  const declarations = found.modules.flatMap((module) => module.declarations);
  const path = "dist/element.js";
  const exports = declarations.flatMap((declaration) =>
    declaration.tagName
      ? {
          kind: "custom-element-definition",
          name: declaration.tagName,
          declaration: { name: declaration.name, module: path },
        }
      : [],
  );
  /** @type {(key: string, value: unknown) => unknown} */
  const withoutInsides = (key, value) =>
    key === "members" && Array.isArray(value)
      ? value.filter(({ privacy }) => !privacy || privacy === "public")
      : value;
  const bundled = { ...found, modules: [{ kind: "javascript-module", path, declarations, exports }] };
  return `${JSON.stringify(bundled, withoutInsides, 2)}\n`;
}
