// The manual's recipe for a worksheet.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import test from "node:test";
import { parseHTML } from "linkedom";
import { fromRoot, read } from "./files.mjs";

// Inside the checkout, the package is found by its own name.
const FOLDER = "target/worksheet";

const itemsOf = (file) =>
  read(`${FOLDER}/${file}`)
    .split("<li>")
    .slice(1)
    .map((html) => ({ html, svg: parseHTML(html).document.querySelector("svg") }));
const valuesIn = (svg) =>
  Array.from(svg.querySelectorAll("[data-value]"), (node) => node.getAttribute("data-value"));

test("the worksheet's questions hint at nothing, and its key answers them", () => {
  mkdirSync(fromRoot(FOLDER), { recursive: true });
  writeFileSync(fromRoot(`${FOLDER}/worksheet.mjs`), read("docs/tutorial.md").match(/```js\n(.*?)```/s)[1]);
  execFileSync(process.execPath, ["worksheet.mjs"], { cwd: fromRoot(FOLDER) });
  const questions = itemsOf("questions.html");
  const key = itemsOf("key.html");
  assert.equal(questions.length, 6);

  for (const [index, { html, svg }] of questions.entries()) {
    assert.doesNotMatch(html, /dasharray|data-region|wins|best|Answer|left|right|parent/);
    const edges = Array.from(svg.querySelectorAll("path"), (edge) => edge.getAttribute("stroke"));
    assert.equal(new Set(edges).size, 1, "all edges look alike");

    const answer = key[index];
    assert.deepEqual(valuesIn(answer.svg), valuesIn(svg));
    const winning = answer.html.match(/^y = (.*?) </)[1].split(", ");
    const [, best = "none"] = answer.html.match(/by taking y = (\d+)/) ?? [];
    assert.ok(winning.includes(best), `${best} in ${winning}`);
  }
  assert.equal(new Set(key.map(({ html }) => html.startsWith("y = none"))).size, 2, "both answers occur");
});
