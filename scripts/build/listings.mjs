// The solutions in www/listings, highlighted now so that the page ships spans and no highlighter.

import { readFileSync, writeFileSync } from "node:fs";
import Prism from "prismjs";
import loadLanguages from "prismjs/components/index.js";
import { GENERATED } from "./core.mjs";

const FILES = { python: "solution.py", go: "solution.go", rust: "solution.rs" };
/** A comment such as `# @enter` names the line that a step points at. It is not shown. */
const MARKER = / +(?:#|\/\/) @(\w+)$/;
/** @type {Record<string, string>} */
const STYLES = {
  keyword: "keyword",
  boolean: "literal",
  number: "literal",
  function: "name",
  "function-definition": "name",
};

/** @typedef {[text: string, style?: string]} Span */

/** @param {string} line @param {Prism.Grammar} grammar @returns {Span[]} */
function highlight(line, grammar) {
  /** @type {Span[]} */
  const spans = [];
  let offset = 0;
  for (const token of Prism.tokenize(line, grammar)) {
    const text = line.slice(offset, offset + token.length);
    const style = typeof token === "string" ? undefined : STYLES[token.type];
    const last = spans.at(-1);
    if (last && last[1] === style) last[0] += text;
    else spans.push(style ? [text, style] : [text]);
    offset += token.length;
  }
  return spans;
}

export function buildListings() {
  loadLanguages(Object.keys(FILES));
  const listings = Object.entries(FILES).map(([language, file]) => {
    const lines = readFileSync(`www/listings/${file}`, "utf8").trimEnd().split(/\r?\n/);
    const marks = lines.flatMap(
      (line, index) =>
        line
          .match(MARKER)
          ?.slice(1)
          .map((name) => [name, index]) ?? [],
    );
    const spans = lines.map((line) => highlight(line.replace(MARKER, ""), Prism.languages[language] ?? {}));
    return [language, { marks: Object.fromEntries(marks), lines: spans }];
  });
  const type = `Record<"python" | "go" | "rust", { marks: Record<string, number>; lines: [text: string, style?: string][][] }>`;
  const source = `const listings: ${type} = ${JSON.stringify(Object.fromEntries(listings))};\nexport default listings;\n`;
  writeFileSync(`${GENERATED}/listings.ts`, source);
}
