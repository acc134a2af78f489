// Compiles and runs checkers: on files as people keep them, on wrong solutions, and on every way to crash.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { parseTree } from "../../dist/index.js";
import { fromRoot, read } from "../node/files.mjs";
import { CRASHES, WRONG } from "./faults.mjs";
import {
  CODES,
  changed,
  checkerOf,
  command,
  EXTENSIONS,
  listing,
  listingWith,
  missingTool,
  runChecker,
} from "./run.mjs";

const TWO_AT_ONCE = { concurrency: 2 };
const skipping = Object.fromEntries(CODES.map((code) => [code, { skip: missingTool(code) }]));

async function assertPasses(checker, beside) {
  const { status, printed } = await runChecker(checker, beside);
  assert.match(printed, /^All \d+ cases passed\.\n$/);
  assert.equal(status, 0);
}

/** The failing case as the page reads it, with the values under its headings. */
async function failureOf(checker) {
  const { status, printed } = await runChecker(checker);
  assert.equal(status, 1, printed);
  const parts = printed.match(/^Stdout\n((?:\| .*\n)*)Output\n(.*)\nExpected\n(true|false)$/m);
  assert.ok(parts, printed);
  const [, log, output, expected] = parts;
  const tree = await parseTree(printed);
  assert.deepEqual(tree.notes, []);
  assert.equal(expected, `${tree.solve(tree.x).winner === "blue"}`);
  return { tree, log, output, expected };
}

describe("a right solution passes", TWO_AT_ONCE, () => {
  for (const name of readdirSync(fromRoot("tests/checker/files"))) {
    const code = CODES.find((code) => name.endsWith(`.${EXTENSIONS[code]}`));
    test(name, skipping[code], () => assertPasses(checkerOf(read(`tests/checker/files/${name}`), code)));
  }

  for (const code of CODES) {
    test(`${code}: the listing, pasted into the marked place`, skipping[code], () => {
      const empty = command(["checker", "--code", code]).stdout;
      const [mark] = empty.match(/^.*Your solution goes here.*\n/m);
      return assertPasses(changed(empty, mark, mark + listing(code)));
    });
  }

  test("JavaScript where package.json makes the file a module", () =>
    assertPasses(checkerOf(read("tests/checker/files/sloppy.js"), "javascript"), {
      "package.json": '{"type":"module"}',
    }));
});

describe("a wrong solution fails on a smallest case", TWO_AT_ONCE, () => {
  for (const { name, code, changes, size } of WRONG) {
    test(`${code}: ${name}`, skipping[code], async () => {
      const solution = changes.reduce((text, change) => changed(text, ...change), listing(code));
      const { tree, output, expected } = await failureOf(checkerOf(solution, code));
      assert.deepEqual([tree.size, output], [size, expected === "true" ? "false" : "true"]);
    });
  }
});

describe("a crash names its case, and only that case's printing is shown", TWO_AT_ONCE, () => {
  for (const code of CODES) {
    const { print, when, kinds } = CRASHES[code];
    for (const [name, statement, output, reason] of kinds) {
      test(`${code}: ${name}`, skipping[code], async () => {
        const checker = checkerOf(listingWith(code, print, when(statement)), code);
        const failure = await failureOf(checker);
        assert.deepEqual([`${failure.tree}`, failure.tree.x, failure.output], ["[1,2,3,4,5]", 2, output]);
        assert.ok(failure.log.length < 20_000);
        if (!name.includes("flood")) assert.match(failure.log, /^\| at 5 2\n(?!.*at \d \d)/s);
        const line = checker.split("\n").findIndex((text) => text.includes(statement)) + 1;
        assert.match(failure.log, new RegExp(reason.replace("LINE", line)));
      });
    }
  }
});

describe("the rest", TWO_AT_ONCE, () => {
  const typed = {
    cpp: [["bool btree", "int btree"]],
    java: [
      ["boolean btree", "int btree"],
      ["largest > n / 2", "largest"],
    ],
    go: [
      [") bool", ") int"],
      ["largest > n/2", "largest"],
    ],
    rust: [
      ["-> bool", "-> i32"],
      ["largest > n / 2", "largest"],
    ],
  };
  for (const [code, changes] of Object.entries(typed)) {
    test(`${code}: a number is no boolean`, skipping[code], async () => {
      const solution = changes.reduce((text, change) => changed(text, ...change), listing(code));
      const { log, output } = await failureOf(checkerOf(solution, code));
      assert.deepEqual([log, output], ["| The solution returned 0\n", "Not a boolean"]);
    });
  }

  for (const code of CODES) {
    test(`${code}: a checker in Chinese`, skipping[code], async () => {
      const { when, kinds } = CRASHES[code];
      const checker = checkerOf(listingWith(code, when(kinds[0][1])), code, "--lang", "zh");
      const { tree, output } = await failureOf(checker);
      // Java prints in the terminal's encoding, which may have no Chinese.
      assert.match(output, code === "java" ? /^(执行出错|\?{4})$/ : /^执行出错$/);
      assert.equal(`${tree}`, "[1,2,3,4,5]");
    });
  }

  for (const [code, line] of Object.entries({ python: "assert False", javascript: "mine();" })) {
    test(`${code}: the file's own test fails before any case`, skipping[code], async () => {
      const { status, printed } = await runChecker(checkerOf(`${listing(code)}\n${line}`, code));
      assert.match(printed, /Error.*No case has run/s);
      assert.equal(status, 1);
    });
  }
});
