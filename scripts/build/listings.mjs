// The solutions in www/listings, highlighted now so that the page ships spans and no highlighter.

import { readFileSync, writeFileSync } from "node:fs";
import Prism from "prismjs";
import loadLanguages from "prismjs/components/index.js";
import { GENERATED } from "./core.mjs";

const LANGUAGES = [
  { code: "python", name: "Python", extension: "py" },
  { code: "java", name: "Java", extension: "java" },
  { code: "cpp", name: "C++", extension: "cpp" },
  { code: "javascript", name: "JavaScript", extension: "js" },
  { code: "go", name: "Go", extension: "go" },
  { code: "rust", name: "Rust", extension: "rs" },
];
/** A comment such as `# @enter` names a line, for the core's debugger and the article's comments. */
const MARKER = / +(#|\/\/) @(\w+)$/;
/** @type {Record<string, string>} */
const STYLES = {
  keyword: "keyword",
  boolean: "literal",
  number: "literal",
  function: "name",
  "function-definition": "name",
};

loadLanguages(LANGUAGES.map(({ code }) => code));

/** @param {string} file */
const linesOf = (file) => readFileSync(`www/listings/${file}`, "utf8").trimEnd().split("\n");

/** @typedef {[text: string, style?: string]} Span */

/** @param {string} line @param {string} code @returns {Span[]} */
function highlight(line, code) {
  /** @type {Span[]} */
  const spans = [];
  let offset = 0;
  for (const token of Prism.tokenize(line.replace(MARKER, ""), Prism.languages[code] ?? {})) {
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
  const listings = LANGUAGES.map(({ code, extension }) => [
    code,
    linesOf(`solution.${extension}`).map((line) => highlight(line, code)),
  ]);
  const type = `Record<import("./types.js").Code, [text: string, style?: string][][]>`;
  const source = `export const LISTINGS: ${type} = ${JSON.stringify(Object.fromEntries(listings))};\n`;
  writeFileSync(`${GENERATED}/listings.ts`, source);
}

/** Fills in the article's code. `comments` has, for each language tag, the comment on each marked line.
 * @param {Document} document @param {Record<string, Record<string, string>>} comments */
export function addListings(document, comments) {
  /** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
  const create = (tag, attributes, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  };
  /** @param {string} file @param {string} code */
  const block = (file, code) => {
    const lines = linesOf(file).flatMap((line) => {
      const [, sign, mark = ""] = line.match(MARKER) ?? [];
      const remarks = Object.entries(comments).flatMap(([lang, { [mark]: comment }]) =>
        comment
          ? create("span", { class: "comment variant", lang }, `${line.match(/^\s*/)}${sign} ${comment}\n`)
          : [],
      );
      const spans = highlight(line, code).map(([text, style]) =>
        style ? create("span", { class: style }, text) : text,
      );
      return [...remarks, ...spans, "\n"];
    });
    return create("pre", { translate: "no", tabindex: "0" }, ...lines);
  };

  for (const place of document.querySelectorAll("[data-listing]"))
    place.replaceWith(block(`follow-ups/${place.getAttribute("data-listing")}`, "python"));
  const choices = LANGUAGES.flatMap(({ code, name, extension }, index) => [
    create("input", {
      type: "radio",
      name: "code",
      id: `code-${code}`,
      value: code,
      ...(!index && { checked: "" }),
    }),
    create("label", { for: `code-${code}` }, name),
    block(`solution.${extension}`, code),
  ]);
  document.querySelector("#copy-solution")?.before(...choices);
}
