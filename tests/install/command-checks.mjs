// What an installed package's command line must do, however it was installed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { it } from "node:test";

/** @param {import("./workspace.mjs").Folder} app a copy of app/ that has the package installed */
export function checkCommandLine(app) {
  const command = join(app.path, "node_modules/.bin/tree-coloring-game");
  const installed = (file) => readFileSync(join(app.path, "node_modules/tree-coloring-game", file), "utf8");

  it("serves the page on 127.0.0.1", { timeout: 30_000 }, async (t) => {
    const server = spawn(command, ["--port", "0"], { cwd: app.path, env: app.env });
    t.after(() => server.kill());
    const [line] = await once(createInterface(server.stdout), "line");
    const address = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    assert.ok(address, `No address in: ${line}`);

    const served = async (path) => (await fetch(address + path)).text();
    assert.ok((await served("")) === installed("dist/index.html"), "/ is not the page");
    for (const file of ["embed.html", "tree-coloring-game.js"]) {
      assert.ok((await served(file)) === installed(`dist/${file}`), `/${file} is not the built file`);
    }
  });

  it("solves a file", () => {
    const answer = JSON.parse(app.run(command, ["solve", "testcase.txt", "--json"]));
    assert.deepEqual(answer, { n: 11, x: 3, left: 1, right: 1, parent: 8, winner: "blue", bestY: 1 });
  });

  it("solves standard input", () => {
    assert.match(app.run(command, ["solve", "--x", "1"], "[1,2,3]"), /winner: red.*\nfalse$/);
  });

  it("names the line and column of bad input", () => {
    const { status, stderr } = app.attempt(command, ["solve", "--x", "1"], "[1,2,\n3,oops]");
    assert.match(stderr, /line 2, column 3/);
    assert.equal(status, 1);
  });

  it("tells bad usage from bad input", () => {
    const { status, stderr } = app.attempt(command, ["solve", "testcase.txt", "--colour"]);
    assert.match(stderr, /--colour.*--help/);
    assert.equal(status, 2);
  });

  it("draws an SVG", () => {
    const svg = app.run(command, ["svg", "testcase.txt"]);
    assert.match(svg, /^<svg xmlns=.*<title>Blue wins, 8 to 3.*<\/svg>$/s);
  });

  it("lists its commands under --help, run through npm", () => {
    const help = app.run("npm", ["exec", "--offline", "--no", "--", "tree-coloring-game", "--help"]);
    assert.match(help, /Usage:.*serve.*solve.*svg/s);
  });

  it("prints the package's version", () => {
    assert.equal(app.run(command, ["--version"]), JSON.parse(installed("package.json")).version);
  });
}
