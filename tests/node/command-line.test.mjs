import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import test from "node:test";
import { fromRoot, read } from "./files.mjs";

const CLI = fromRoot("dist/cli.js");
const run = (args, input = "") => spawnSync(process.execPath, [CLI, ...args], { input, encoding: "utf8" });

test("solve reads standard input, with the text's x or the flag's", () => {
  assert.equal(run(["solve"], "[1,2,3]\n3\n2").stdout.trimEnd().split("\n").at(-1), "true");
  const json = JSON.parse(run(["solve", "--x", "-5", "--json"], "[-5,2,3]\n3\n2").stdout);
  assert.deepEqual(json, { n: 3, x: -5, left: 1, right: 1, parent: 0, winner: "red", bestY: 2 });
});

test("what was taken from more than a plain test case is said on standard error", () => {
  const { stdout, stderr } = run(["solve"], "# mine\nroot = Node(1, Node(2), Node(3))\nx = 2");
  assert.match(stderr, /^Read \[1,2,3\].* line.*2/);
  assert.match(stderr, /x = 2/);
  assert.doesNotMatch(stdout, /Read/);
  assert.equal(run(["solve"], "[1,2,3]\n3\n2").stderr, "");
});

test("UTF-16 with a mark is read in either byte order", () => {
  const little = Buffer.from("\ufeff[1,2,3]\r\n3\r\n2", "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    assert.equal(JSON.parse(run(["solve", "--json"], bytes).stdout).x, 2);
  }
});

test("svg takes the state as flags", () => {
  const { stdout } = run(["svg", "--x", "1", "--mode", "steps", "--step", "1"], "[1,2,3]");
  assert.match(stdout, /^<svg xmlns=.*\n<title>Enter the root, 1\./);
});

test("bad input exits with 1 and names line and column", () => {
  const { status, stdout, stderr } = run(["solve", "--x", "1"], "# tree\n[1,two]");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /line 2, column 4: “two”/);
  assert.equal(run(["solve", "--x", "9"], "[1]").status, 1);
  assert.equal(run(["solve", "no-such-file.txt"]).status, 1);
});

test("bad usage exits with 2", () => {
  for (const args of [
    ["dance"],
    ["solve", "--why"],
    ["solve"],
    ["svg", "--mode", "dance"],
    ["--port", "x"],
    ["solve", "--x", "one"],
    ["solve", "--x", "0x1"],
    ["svg", "--x", "0x1"],
    ["solve", "--x"],
    ["solve", "--x", "1", "--lang", "fr"],
  ]) {
    assert.equal(run(args, "[1]").status, 2, args.join(" "));
  }
});

test("solve lists the mistakes on request, and the answer stays on the last line", () => {
  const lines = run(["solve", "--mistakes"], "[1,2,3]\n3\n2").stdout.trimEnd().split("\n");
  assert.deepEqual([lines[2].split(":")[0], lines.at(-1)], ["no-parent-side", "true"]);
  const { mistakes } = JSON.parse(run(["solve", "--mistakes", "--json"], "[1,2,3]\n3\n2").stdout);
  assert.equal(`${mistakes[0].code}: ${mistakes[0].message}`, lines[2]);
});

test("svg takes the layers, the listing and --animate", () => {
  const svg = (...flags) => run(["svg", "--x", "1", ...flags], "[1,2,3]").stdout;
  assert.match(svg("--show", "none", "--fixed"), /<title>A binary tree of 3 nodes\./);
  assert.match(svg("--mode", "steps", "--step", "7", "--code", "go"), /parent := n/);
  assert.match(svg("--mode", "play", "--animate"), /@keyframes/);
});

test("--lang changes the words, but no code and no JSON", () => {
  const [english, chinese] = [[], ["--lang", "zh"]].map((flags) =>
    run(["solve", "--json", ...flags], "[1,2,3] 3 2"),
  );
  assert.equal(chinese.stdout, english.stdout);
  assert.match(run(["solve", "--lang", "zh"], "[1,2,3] 3 2").stdout, /二号玩家获胜.*\ntrue\n$/);
  assert.match(run(["solve", "--lang", "zh"], "[1,two]").stderr, /第 1 行第 4 列：“two”既不是/);
  assert.match(run(["--lang", "zh", "--why"]).stderr, /没有 --why 选项/);
});

test("a control character in a name, a flag or a text is shown escaped", () => {
  const odd = "\x1b[2J\x9b\r\n\u202e";
  for (const args of [
    ["solve", odd],
    ["checker", `${odd}.py`],
    [`--${odd}`],
    [odd],
    ["svg", "--mode", `a${odd}b`],
  ]) {
    const { stderr } = run(args, "[1]");
    assert.match(stderr, /\\u\{1b\}\[2J/, args.join(" "));
    assert.match(stderr, /^[^\p{Control}\u202e]*\n$/u);
  }
  const { stderr } = run(["checker", "-", "--code", "go"], "package \x1b[2J\nfunc btreeGameWinningMove()");
  assert.match(stderr, /^note: Line 1: “package \\u\{1b\}\[2J”/);
});

test("a full disk is a failure", { skip: !existsSync("/dev/full") }, () => {
  const stdio = ["pipe", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = spawnSync(process.execPath, [CLI, "solve"], { input: "[1,2,3] 3 2", stdio });
  assert.deepEqual([status, /could not be written/.test(stderr)], [1, true]);
});

test("an endless input is refused, not read whole", { skip: !existsSync("/dev/zero") }, () => {
  const { status, stderr } = run(["solve", "/dev/zero"]);
  assert.deepEqual([status, /over 32 MiB/.test(stderr)], [1, true]);
});

test("help and version", () => {
  assert.match(run(["--help"]).stdout, /tree-coloring-game solve \[FILE\]/);
  assert.equal(run(["--version"]).stdout.trim(), JSON.parse(read("package.json")).version);
});

test("it serves the page on 127.0.0.1, and nothing else", async (t) => {
  const server = spawn(process.execPath, [CLI, "--port", "0"]);
  t.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.equal(await (await fetch(address)).text(), read("dist/index.html"));
  assert.equal((await fetch(`${address}cli.js`)).status, 404);
});
