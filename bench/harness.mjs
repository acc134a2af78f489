// Serves one renderer and one input at a time on 127.0.0.1, to a fresh page in Chromium.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { chromiumLaunchOptions } from "../scripts/browsers.mjs";
import { presented } from "./lib/presented.js";

export const LIMIT_SECONDS = 30;

const STAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; font: 14px sans-serif">
<div id="stage" style="position: relative; width: 1280px; height: 760px"></div><script type="module" src="/stdin.js"></script>`;
/** Isolation gives the page its finest timers. */
const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

async function bundle(peer) {
  const contents = `import * as peer from "./peers/${peer}.js"; import { install } from "./lib/stopwatch.js";
    window.bench = install(peer);
    if (location.search) window.opened = bench.then(({ show }) => show(3)).then(({ end }) => end);`;
  const options = {
    bundle: true,
    minify: true,
    splitting: true,
    format: "esm",
    outdir: "memory",
    write: false,
  };
  const { outputFiles } = await build({ ...options, stdin: { contents, resolveDir: "bench" } });
  return Object.fromEntries(outputFiles.map(({ path, contents }) => [`/${basename(path)}`, contents]));
}

export class Harness {
  #bundles = {};
  #files = {};
  #browser;
  #page;
  #server = createServer(({ url }, response) => {
    const path = url.split("?")[0];
    const type = path.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-type": `${type}; charset=utf-8`, ...ISOLATED }).end(this.#files[path]);
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    await this.#launch();
    return this.#browser.version();
  }

  async stop() {
    await this.#browser.close();
    this.#server.close();
  }

  /** Loads a renderer, with its own start-up done and the input fetched. */
  async prepare(peer, input) {
    await this.#visit(peer, input, "/");
    await this.#page.evaluate(async () => void (await window.bench));
    await this.settle();
  }

  /** Calls what the stopwatch offers. Past the limit it gives null, and replaces the browser. */
  async call(method, argument) {
    const work = this.#page.evaluate(
      async ([name, given]) => (await window.bench)[name](given),
      [method, argument],
    );
    const result = await Promise.race([work, sleep(LIMIT_SECONDS * 1000, null, { ref: false })]);
    if (result === null) await this.#launch();
    return result;
  }

  /** From the start of navigation to the first picture, for a peer or for one of the product's pages. */
  async timeOpening(name, input) {
    if (name.endsWith(".html")) await this.#visit("product", input, `/${name}#x=3`);
    else await this.#visit(name, input, "/?open");
    return this.#page.evaluate(() => window.opened);
  }

  /** Waits, for a few seconds at most, until Chromium's processes are nearly idle. */
  async settle() {
    const protocol = await this.#browser.newBrowserCDPSession();
    const used = async () =>
      (await protocol.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, it) => sum + it.cpuTime, 0);
    for (let tries = 0; tries < 40; tries++) {
      const before = await used();
      await sleep(150);
      if (Math.abs((await used()) - before) < 0.035) break;
    }
    await protocol.detach();
  }

  async #launch() {
    await this.#browser?.close();
    this.#browser = await chromium.launch(chromiumLaunchOptions());
    this.#page = await this.#browser.newPage({ viewport: { width: 1280, height: 800 } });
  }

  async #visit(peer, input, path) {
    this.#bundles[peer] ??= await bundle(peer);
    const timing = `<script>window.opened = document.querySelector("tree-coloring-game").updateComplete.then(${presented})</script>`;
    this.#files = {
      ...this.#bundles[peer],
      "/": STAGE,
      "/input": input,
      "/index.html": readFileSync("dist/index.html") + timing,
      "/embed.html": readFileSync("dist/embed.html") + timing,
      "/tree-coloring-game.js": readFileSync("dist/tree-coloring-game.js"),
    };
    await this.#page.goto("about:blank");
    await this.settle();
    await this.#page.goto(`http://127.0.0.1:${this.#server.address().port}${path}`);
  }
}
