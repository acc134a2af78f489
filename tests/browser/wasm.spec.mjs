// What the element asks of WebAssembly, and what it says when that fails.

import { element, expect, SCRIPT, test } from "./fixtures.mjs";

/** Counts wasm instances, calls into them, frames and timers. */
function spy() {
  window.spied = { memories: [], calls: [], wakeUps: 0 };
  const watch = (name, call) =>
    new Proxy(call, {
      apply(_, self, args) {
        // The rest is the glue's own bookkeeping.
        if (!name.startsWith("_")) spied.calls.push(name);
        return call.apply(self, args);
      },
    });
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const { exports } = new Instance(...args);
      spied.memories.push(exports.memory);
      const watched = ([name, it]) => [name, typeof it === "function" ? watch(name, it) : it];
      return { exports: Object.fromEntries(Object.entries(exports).map(watched)) };
    },
  });
  const wait = setTimeout.bind(window);
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const real = window[name].bind(window);
    window[name] = (callback, ...rest) => real((...args) => ++spied.wakeUps && callback(...args), ...rest);
  }
  window.workWithin = (milliseconds) => {
    Object.assign(spied, { wakeUps: 0, calls: [] });
    return new Promise((resolve) => wait(() => resolve(spied.wakeUps + spied.calls.length), milliseconds));
  };
}
const SPY = `<script>(${spy})()</script>`;

test("a click is one call into the core and one render", async ({ embed, page }) => {
  const widget = await embed('x="3" controls="all"', { before: SPY });
  await widget.element.evaluate((it) => {
    const { render } = it;
    it.render = () => spied.calls.push("render") && render.call(it);
    // The pointer's arrival is an action of its own.
    addEventListener("pointerdown", () => spied.calls.splice(0));
  });
  const expectOne = async (target) => {
    await target.click();
    await widget.settle();
    // The `statechange` event also reads the tree's text.
    expect(await page.evaluate(() => spied.calls.filter((name) => name !== "corewidget_storedTree"))).toEqual(
      ["corewidget_dispatch", "render"],
    );
  };
  await expectOne(widget.node(2));
  await widget.set({ mode: "play" });
  await expectOne(widget.node(1));
  await expectOne(widget.button("Hint"));
  await widget.set({ mode: "steps" });
  await expectOne(widget.button("Step forward"));
});

test("fifty share one wasm instance, though the script runs twice, and do nothing while idle", async ({
  host,
  page,
}) => {
  const modes = ["regions", "play", "steps", "brute-force"];
  const fifty = Array.from({ length: 50 }, (_, index) => element(`x="3" mode="${modes[index % 4]}"`));
  await host(`${SPY}${SCRIPT}${fifty.join("")}${SCRIPT}`);
  await page.evaluate(() => TreeColoringGame.parseTree("[1]").then(() => {}));
  await expect(page.locator("[data-value='1']")).toHaveCount(50);
  await expect.poll(() => page.evaluate(() => workWithin(600))).toBe(0);
  expect(await page.evaluate(() => spied.memories.length)).toBe(1);
});

test("playing steps pauses off screen and goes on when back", async ({ embed, page }) => {
  const widget = await embed('x="3" mode="steps"', {
    before: SPY,
    after: '<div style="height: 400vh"></div>',
  });
  await widget.press("Play the steps");
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => page.evaluate(() => workWithin(1200))).toBe(0);
  const { step } = await widget.state();
  expect(step).toBeLessThan(25);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(async () => (await widget.state()).step).toBeGreaterThan(step);
});

test("a removed widget gives current values, and holds no memory even after it is asked", async ({
  host,
  page,
}) => {
  await host(SPY + SCRIPT);
  const rounds = await page.evaluate(async () => {
    const tree = `[${Array.from({ length: 16_383 }, (_, index) => index + 1)}]`;
    const found = [];
    while (found.length < 12) {
      const it = Object.assign(document.createElement("tree-coloring-game"), { tree, x: 1 });
      await document.body.appendChild(it).updateComplete;
      it.remove();
      await new Promise((resolve) => setTimeout(resolve));
      it.x = 2;
      const values = [it.solution.parent, it.toSvg().includes("8,192")];
      await new Promise((resolve) => setTimeout(resolve));
      // Kept, so that collection cannot be what frees them.
      found.push({ it, values, bytes: spied.memories[0].buffer.byteLength });
    }
    return found.map(({ values, bytes }) => ({ values, bytes }));
  });
  expect(rounds.at(-1)).toEqual({ values: [8192, true], bytes: rounds[3].bytes });
});

test("a panic's message reaches the console, and the API's error", async ({ host, page }) => {
  await host(SPY + SCRIPT);
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  const error = await page.evaluate(async () => {
    const tree = await TreeColoringGame.parseTree("[1]");
    // The core expects to be able to put a code on an error.
    const { set } = Reflect;
    Reflect.set = () => {
      throw new Error("sabotaged");
    };
    try {
      tree.solve(9);
    } catch ({ code, message }) {
      Reflect.set = set;
      return { code, message, winner: tree.solve(1).winner, freed: tree.free() === undefined };
    }
  });
  expect(error).toMatchObject({ code: "internal", winner: "red", freed: true });
  expect(error.message).toMatch(/panicked at src.web.types\.rs.*a new error takes any property/s);
  await expect.poll(() => logged.join()).toMatch(/panicked at .*a new error takes any property/s);
});

test("when WebAssembly cannot start, the message gives the true reason, beside the fallback", async ({
  host,
  page,
}) => {
  const html = `${SCRIPT}<tree-coloring-game><p slot="fallback">A still picture</p></tree-coloring-game>`;
  const tooLittleMemory = `<script>WebAssembly.Instance = function () { throw new RangeError("no room") }</script>`;
  const failures = [
    [html, { "content-security-policy": "script-src 'self'" }, /'wasm-unsafe-eval'/],
    [`<script>delete window.WebAssembly</script>${html}`, {}, /needs WebAssembly/],
    [tooLittleMemory + html, {}, /^(?!.*Policy).*no room/],
  ];
  for (const [source, headers, message] of failures) {
    await expect((await host(source, headers)).error).toHaveText(message);
    await expect(page.getByText("A still picture")).toBeVisible();
  }
  await expect((await host(html)).verdict).toBeVisible();
  await expect(page.getByText("A still picture")).toBeHidden();
});
