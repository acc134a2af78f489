// The checker's templates and cases, as a module for the page and the command line.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { GENERATED } from "./core.mjs";

const FOLDER = "www/checker/templates";

export function buildChecker() {
  const templates = readdirSync(FOLDER).map((file) => [file, readFileSync(`${FOLDER}/${file}`, "utf8")]);
  // Several trees share a line, which saves a reader of the file from scrolling past a thousand.
  const trees = readFileSync(`${GENERATED}/checker-cases.txt`, "utf8").trim().replaceAll("\n", " ");
  const cases = trees.replace(/(.{100,}?) /g, "$1\n");
  writeFileSync(
    `${GENERATED}/checker.ts`,
    `export const TEMPLATES: Record<string, string> = ${JSON.stringify(Object.fromEntries(templates))};
export const CASES: string = ${JSON.stringify(cases)};
`,
  );
}
