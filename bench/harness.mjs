// Serves one renderer and one input at a time on 127.0.0.1, to a fresh page in Chromium.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { parseTree } from "../dist/index.js";
import { chromiumLaunchOptions } from "../scripts/browsers.mjs";
import { serve } from "../tests/server.mjs";
import { presented } from "./lib/presented.js";

export const LIMIT_SECONDS = 30;

const STAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0; font: 14px sans-serif">
<div id="stage" style="position: relative; width: 1280px; height: 760px"></div><script type="module" src="/stdin.js"></script>`;
/** Isolation gives the page its finest timers. */
const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** 1.6 Mbit/s, with a round trip of 150 ms. */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const TUTORIAL = readFileSync("docs/tutorial.md", "utf8").match(/```html\n(.*?)```/s)[1];

/** Times the first thing worth seeing in a page (a still picture, or an author's text), the live widget and the layout shift. */
function withTimers(html) {
  const first = `<script>window.first = (${presented})()</script>`;
  const live = `<script>
    window.shift = 0;
    new PerformanceObserver((list) => { for (const { value } of list.getEntries()) shift += value; }).observe({ type: "layout-shift", buffered: true });
    window.opened = customElements.whenDefined("tree-coloring-game").then(() => document.querySelector("tree-coloring-game").updateComplete).then(${presented});
  </script>`;
  const end = html === TUTORIAL ? "</h1>" : "</figcaption></figure>";
  // At the end of the page, the timer would also wait for scripts that come after the widget.
  return html.replace("<script", () => `${live}<script`).replace(end, () => end + first);
}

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
  return Object.fromEntries(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}

export class Harness {
  #bundles = {};
  #browser;
  #page;
  #server;
  #builds;

  /** `builds` names folders like dist/. The product's own is `product`. */
  constructor(builds) {
    this.#builds = builds;
  }

  async start() {
    this.#server = await serve({ headers: ISOLATED });
    await this.#launch();
    return this.#browser.version();
  }

  async stop() {
    await this.#browser.close();
    this.#server.close();
  }

  /** Loads a renderer, with its own start-up done and the input fetched. */
  async prepare(peer, input) {
    await this.#visit(peer, input, "");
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

  /** From the start of navigation, for a peer or for a page such as `product embed.html`. */
  async timeOpening(name, input, isSlow) {
    const [peer, page] = name.split(" ");
    const protocol = await this.#page.context().newCDPSession(this.#page);
    await protocol.send("Network.enable");
    if (isSlow) await protocol.send("Network.emulateNetworkConditions", SLOW_LINK);
    await this.#visit(
      peer,
      input,
      page ? `${page}#x=3` : peer === "static-svg" ? "static.html" : "?open",
      isSlow,
    );
    const times = await this.#page.evaluate(async () => {
      const live = await window.opened;
      await new Promise((resolve) => setTimeout(resolve, 300));
      return { first: (await window.first) ?? live, live, shift: window.shift };
    });
    await protocol.detach();
    return times;
  }

  /** How many milliseconds the page's main thread works in this many. */
  async busyTimeWithin(milliseconds) {
    const protocol = await this.#page.context().newCDPSession(this.#page);
    await protocol.send("Performance.enable");
    const worked = async () =>
      (await protocol.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        .value;
    const before = await worked();
    await sleep(milliseconds);
    const seconds = (await worked()) - before;
    await protocol.detach();
    return 1000 * seconds;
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

  async #visit(peer, input, path, isGzipped = false) {
    const folder = this.#builds[peer];
    this.#bundles[peer] ??= await bundle(folder ? "product" : peer);
    const files = { ...this.#bundles[peer], "index.html": STAGE, input };
    if (folder) {
      const page = path.split("#")[0];
      if (page)
        files[page] = withTimers(
          page === "tutorial.html" ? TUTORIAL : readFileSync(join(folder, page), "utf8"),
        );
      files["tree-coloring-game.js"] = readFileSync(join(folder, "tree-coloring-game.js"));
    } else if (peer === "static-svg") {
      const picture = (await parseTree(input)).toSvg({ x: path ? 3 : 1 });
      files["picture.svg"] = picture;
      files["static.html"] =
        `<!doctype html><link rel="icon" href="data:,"><body>${picture}<script>window.opened = (${presented})()</script>`;
    }
    for (const [name, body] of Object.entries(files))
      this.#server.put(name, ...(isGzipped ? [gzipSync(body), { "content-encoding": "gzip" }] : [body]));
    await this.#page.goto("about:blank");
    await this.settle();
    await this.#page.goto(this.#server.url + path);
  }
}
