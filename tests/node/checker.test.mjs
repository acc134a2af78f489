// The commands `checker` and `cases`. tests/checker runs what the first one writes.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { parseTree, testCases } from "../../dist/index.js";
import { CODES, checkerOf, command, EXTENSIONS, listing } from "../checker/run.mjs";
import { read } from "./files.mjs";

const folder = mkdtempSync(join(tmpdir(), "solutions-"));
after(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("the extension gives the language, and the solution stands as it was written", () => {
  const odd = "$& $` $1 __CASES__ __SOLUTION__ @end \\u0041 </script> 二叉树 package a; import b;";
  for (const code of CODES) {
    const solution = `${listing(code)}${code === "python" ? "#" : "//"} ${odd}\n`;
    const { stdout, stderr } = command(["checker", saved(`mine.${EXTENSIONS[code]}`, solution)]);
    assert.ok(stdout.includes(solution), code);
    assert.equal(stderr, "");
    assert.doesNotMatch(stdout.replace(solution, ""), /__[A-Z_]+__|@if-needed|@end/);
  }
});

test("a file gives the same checker however it was saved", () => {
  const windows = `\ufeff${listing("java").replaceAll("\n", "\r\n")}`;
  const little = Buffer.from(windows, "utf16le");
  const clean = checkerOf(listing("java"), "java");
  for (const content of [windows, little, Buffer.from(little).swap16()])
    assert.equal(command(["checker", saved("Mine.JAVA", content)]).stdout, clean);
});

test("what ties a file to its project is commented out, with a note", () => {
  const solution = `package a.b;\nimport java.util.List;\n\nimport a.TreeNode;\n${listing("java")}`;
  const { stdout, stderr } = command(["checker", "-", "--code", "java"], solution);
  assert.ok(stdout.includes("/* package a.b; */\nimport java.util.List;\n"));
  assert.deepEqual(stderr.match(/Line \d+: “.*”/g), [
    "Line 1: “package a.b;”",
    "Line 4: “import a.TreeNode;”",
  ]);
});

test("without a file there is a marked place, and no solution", () => {
  const { stdout } = command(["checker"]);
  assert.match(
    stdout,
    /python3 check\.py.*Your solution goes here.*# class Solution:.*End of your solution/s,
  );
  assert.doesNotMatch(stdout, /^class Solution/m);
});

test("the checker's answers are the core's, and the manual counts its cases", async () => {
  let count = 0;
  for (const [, onlyFalse, list] of command(["checker"]).stdout.matchAll(/\b(\d+):([\d,]+)\s/g)) {
    const tree = await parseTree(list.split(",").map((item) => (item ? Number(item) : null)));
    for (let x = 1; x <= tree.size; x++, count++)
      assert.equal(tree.solve(x).winner === "blue", x !== Number(onlyFalse), `${list}, x = ${x}`);
  }
  assert.ok(read("docs/checker.md").includes(` ${count.toLocaleString("en")} cases`), `${count}`);
});

test("a wrong file, language, count or seed gets a clear error", () => {
  const python = saved("mine.py", listing("python"));
  for (const [args, status, message] of [
    [["checker", join(folder, "none.py")], 1, /none\.py cannot be read/],
    [["checker", saved("mine.txt", listing("go"))], 2, /mine\.txt does not say which language.*--code/],
    [["checker", python, "--code", "cobol"], 2, /--code cannot be “cobol”\. Use one of python, java/],
    [["checker", python, "--code", "go"], 1, /is in Python, not Go/],
    [["checker", saved("empty.rs", "")], 1, /empty\.rs: There is no btree_game_winning_move/],
    [["checker", saved("check.py", checkerOf(listing("python"), "python"))], 1, /a checker already/],
    [["checker", saved("long.py", "#".repeat(200_001))], 1, /over 200,000 characters/],
    [["checker", "--lang", "fr"], 2, /--lang cannot be “fr”/],
    [["cases", "--count", "0"], 2, /--count must be a whole number from 1 to 100000\./],
    [["cases", "--count", "many"], 2, /--count must be/],
    [["cases", "--seed", "-1", "--lang", "zh"], 2, /--seed 必须是 0 到 4294967295 之间的整数/],
    [["cases", "20"], 2, /Unexpected argument '20'/],
  ]) {
    const result = command(args);
    assert.deepEqual([result.status, result.stdout], [status, ""], args.join(" "));
    assert.match(result.stderr, message);
  }
});

test("cases writes what testCases gives, a line each", async () => {
  const lines = (...flags) =>
    command(["cases", ...flags])
      .stdout.trimEnd()
      .split("\n");
  const usual = lines();
  assert.equal(usual[0], '{"root":[1],"n":1,"x":1,"expected":false}');
  assert.deepEqual(usual.map(JSON.parse), await testCases());
  assert.deepEqual(usual, lines("--count", "40", "--seed", "1"));
  assert.notDeepEqual(usual, lines("--seed", "2"));
});

test("each test case has its tree's size and the right answer", async () => {
  for (const { root, n, x, expected } of await testCases({ count: 300, seed: 2 ** 32 - 1 })) {
    const tree = await parseTree(root);
    assert.deepEqual([tree.size, tree.solve(x).winner === "blue", tree.notes], [n, expected, []]);
  }
});

test("testCases refuses what is no count or seed", async () => {
  for (const count of [0, 100_001, 2.5, "20", Number.NaN])
    await assert.rejects(testCases({ count }), { code: "bad-state", setting: "count" });
  for (const seed of [-1, 2 ** 32, 0.5])
    await assert.rejects(testCases({ seed }), { code: "bad-state", setting: "seed" });
});

test("the checker is in the page, after the widget, and in nothing that an embed loads", () => {
  for (const file of ["tree-coloring-game.js", "embed.html", "core.js", "index.js", "element.js"])
    assert.ok(!read(`dist/${file}`).includes("SolutionChecker"), file);
  const page = read("dist/index.html");
  assert.ok(page.indexOf("SolutionChecker") > page.indexOf("</script>", page.indexOf('id="widget-script"')));
});
