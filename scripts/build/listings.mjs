// The solutions in www/listings, highlighted now so that the page ships spans and no highlighter.

import { readFileSync, writeFileSync } from "node:fs";
import Prism from "prismjs";
import loadLanguages from "prismjs/components/index.js";
import { GENERATED } from "./core.mjs";

const EXTENSIONS = { python: "py", java: "java", cpp: "cpp", javascript: "js", go: "go", rust: "rs" };
/** A comment such as `# @enter` names a line for the core's debugger. It is not shown. */
const MARKER = / +(?:#|\/\/) @\w+$/;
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
  loadLanguages(Object.keys(EXTENSIONS));
  const listings = Object.entries(EXTENSIONS).map(([language, extension]) => {
    const lines = readFileSync(`www/listings/solution.${extension}`, "utf8").trimEnd().split("\n");
    return [
      language,
      lines.map((line) => highlight(line.replace(MARKER, ""), Prism.languages[language] ?? {})),
    ];
  });
  const type = `Record<import("./types.js").Code, [text: string, style?: string][][]>`;
  const source = `export const LISTINGS: ${type} = ${JSON.stringify(Object.fromEntries(listings))};\n`;
  writeFileSync(`${GENERATED}/listings.ts`, source);
}
