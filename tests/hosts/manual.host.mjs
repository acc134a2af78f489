// Keeps docs/embedding.md true: its recipes are the tested sites' own text, and its tables are complete.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../../scripts/shell.mjs";
import { HOSTS, PACKAGE } from "./paths.mjs";

const SITE_BY_HEADING = {
  "MkDocs Material": "mkdocs",
  VitePress: "vitepress",
  "reveal.js": "reveal",
  "React 19": "react",
  Jupyter: "jupyter",
};

const read = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r", "");
const unindented = (text) => text.replace(/^ +/gm, "");
const matches = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

function section(heading) {
  const sections = read(ROOT, "docs/embedding.md").split(/^##+ /m);
  return sections.find((text) => text.startsWith(`${heading}\n`)) ?? "";
}

function sourcesOf(site) {
  const folder = join(HOSTS, "sites", site);
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return files.flatMap((file) => (statSync(file).isFile() ? read(file) : [])).join("\n");
}

for (const [heading, site] of Object.entries(SITE_BY_HEADING)) {
  test(`the recipe for ${heading} is what its site uses`, () => {
    const blocks = matches(section(heading), /^```\w+\n(.*?)^```$/gms);
    expect(blocks).not.toEqual([]);
    for (const block of blocks) expect(unindented(sourcesOf(site))).toContain(unindented(block));
  });
}

test("the reference tables name what the custom-elements manifest names", () => {
  const [element] = JSON.parse(read(PACKAGE, "dist/custom-elements.json")).modules[0].declarations;
  const tables = {
    Attributes: element.attributes,
    "Other members": element.members.filter((member) => !member.attribute),
    Events: element.events,
    Slots: element.slots.filter((slot) => slot.name),
    Parts: element.cssParts,
    "Custom properties": element.cssProperties,
  };
  for (const [heading, entries] of Object.entries(tables)) {
    const firstColumn = matches(section(heading), /^\| (.*?) \|/gm).join();
    expect(matches(firstColumn, /`(.*?)`/g).sort(), heading).toEqual(entries.map(({ name }) => name).sort());
  }
});
