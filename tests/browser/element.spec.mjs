// The element's contract with the page that holds it.

import { readFileSync } from "node:fs";
import { DIST, expect, SCRIPT, test, Widget } from "./fixtures.mjs";

const element = (attributes = 'x="3"') => `<tree-coloring-game ${attributes}></tree-coloring-game>`;

test("the reader's actions update attributes and fire statechange; the host's do not fire it", async ({
  host,
  page,
}) => {
  const widget = await host(
    `${SCRIPT}${element()}<script>heard = []; addEventListener("statechange", (event) => heard.push(event.detail))</script>`,
  );
  await widget.set({ tree: [1, 2, null, 3], x: 1 });
  await expect(widget.element).toHaveAttribute("tree", "[1,2,null,3]");
  await widget.click(2);
  await expect(widget.element).toHaveAttribute("x", "2");
  expect(await page.evaluate(() => heard)).toEqual([await widget.state()]);
  expect(await widget.element.evaluate(({ solution }) => solution)).toEqual({
    left: 1,
    right: 0,
    parent: 1,
    winner: "red",
    bestY: 3,
  });
  expect(await page.evaluate(async () => (await TreeColoringGame.parseTree("1 2 3")).centroids())).toEqual([
    1,
  ]);
});

test("the manifest lists every attribute and every part", async ({ host }) => {
  const widget = await host(`${SCRIPT}${element('x="3" mode="wrong"')}`);
  await widget.state();
  const { modules } = JSON.parse(readFileSync(new URL("custom-elements.json", DIST), "utf8"));
  const [{ attributes, cssParts }] = modules[0].declarations;
  const real = await widget.element.evaluate((it) => ({
    attributes: it.constructor.observedAttributes,
    parts: Array.from(it.shadowRoot.querySelectorAll("[part]"), (part) => part.getAttribute("part")),
  }));
  expect(attributes.map(({ name }) => name)).toEqual(real.attributes);
  expect(new Set(cssParts.map(({ name }) => name))).toEqual(new Set(real.parts));
});

test("controls chooses what is offered", async ({ host }) => {
  const widget = await host(`${SCRIPT}${element()}`);
  const offers = { "modes overlay": [1, 1, 0], none: [0, 0, 0], edit: [0, 0, 1], all: [1, 1, 1] };
  for (const [controls, counts] of Object.entries(offers)) {
    await widget.set({ controls });
    expect(
      await Promise.all(
        [widget.button("Steps"), widget.button("Every y"), widget.textBox].map((it) => it.count()),
      ),
    ).toEqual(counts);
  }
});

test("a wrong attribute shows a message in place, and breaks no other widget", async ({ host, page }) => {
  const widget = await host(`${SCRIPT}${element('tree="[1,oops]"')}${element()}`);
  await expect(widget.error).toContainText("“oops”");
  await expect(new Widget(page.locator("tree-coloring-game").last()).verdict).toContainText("Blue wins");
  await widget.set({ tree: "[1,2,3]", x: 1 });
  await expect(widget.error).toHaveCount(0);
  await expect(widget.verdict).toContainText("Red wins");
});

test("properties set before the script loads are taken over, and an equal array changes nothing", async ({
  host,
}) => {
  const early = `<script>Object.assign(document.querySelector("tree-coloring-game"), { tree: [1, 2, 3, null, 4], x: 1, mode: "play" })</script>`;
  const widget = await host(`${element("")}${early}${SCRIPT}`);
  await widget.click(2);
  await widget.set({ tree: [1, 2, 3, null, 4] });
  expect(await widget.state()).toMatchObject({ tree: "[1,2,3,null,4]", y: 2, moves: [3] });
});

test("it survives being moved, removed and cloned mid-game", async ({ host }) => {
  const widget = await host(`${SCRIPT}${element('x="3" mode="play"')}`);
  await widget.click(8);
  await widget.element.evaluate(async (it) => {
    document.body.prepend(it);
    it.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(it);
    await it.updateComplete;
    it.replaceWith(it.cloneNode(true));
  });
  await widget.click(4);
  expect(await widget.state()).toMatchObject({ y: 8, moves: [1, 4, 2] });
});

test("it takes the height it needs or the one it is given, from 280 px wide", async ({ host }) => {
  const widget = await host(`${SCRIPT}<div style="width: 280px">${element('x="3" controls="all"')}</div>`);
  const frame = widget.element.locator(".widget");
  for (const mode of ["regions", "play", "steps", "brute-force"]) {
    await widget.set({ mode });
    expect(
      await frame.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]),
      mode,
    ).toEqual([0, 0]);
  }
  await widget.element.evaluate((it) => Object.assign(it.style, { width: "900px", height: "800px" }));
  expect(await frame.boundingBox()).toMatchObject({ width: 900, height: 800 });
});

test("custom properties and parts restyle it", async ({ host }) => {
  const style =
    "<style>tree-coloring-game { --tcg-red: rgb(1, 2, 3) } ::part(verdict) { font-size: 30px }</style>";
  const widget = await host(`${SCRIPT}${style}${element()}`);
  await expect(widget.node(3).locator("rect")).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(widget.verdict).toHaveCSS("font-size", "30px");
});

/** Counts wasm instances, frames and timers. */
function spy() {
  window.spied = { instances: [], wakeUps: 0 };
  const { Instance } = WebAssembly;
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, args) => spied.instances[spied.instances.push(new Instance(...args)) - 1],
  });
  window.wait = setTimeout.bind(window);
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const real = window[name].bind(window);
    window[name] = (callback, ...rest) => real((...args) => ++spied.wakeUps && callback(...args), ...rest);
  }
  window.memoryInUse = () =>
    Object.values(spied.instances[0].exports).find((it) => it instanceof WebAssembly.Memory).buffer
      .byteLength;
  window.wakeUpsWithin = (ms) => {
    spied.wakeUps = 0;
    return new Promise((resolve) => wait(() => resolve(spied.wakeUps), ms));
  };
}

test("fifty share one wasm instance, though the script runs twice, and do nothing while idle", async ({
  host,
  page,
}) => {
  const modes = ["regions", "play", "steps", "brute-force"];
  const fifty = Array.from({ length: 50 }, (_, index) => element(`x="3" mode="${modes[index % 4]}"`)).join(
    "",
  );
  await host(`<script>(${spy})()</script>${SCRIPT}${fifty}${SCRIPT}`);
  const found = await page.evaluate(async () => {
    const widgets = [...document.querySelectorAll("tree-coloring-game")];
    await Promise.all([TreeColoringGame.parseTree("[1]"), ...widgets.map((it) => it.updateComplete)]);
    const drawn = widgets.filter((it) => it.shadowRoot.querySelector("[part=node]")).length;
    return { drawn, instances: spied.instances.length, wakeUps: await wakeUpsWithin(600) };
  });
  expect(found).toEqual({ drawn: 50, instances: 1, wakeUps: 0 });
});

test("playing steps pauses off screen and goes on when back", async ({ host, page }) => {
  const widget = await host(
    `<script>(${spy})()</script>${SCRIPT}${element('x="3" mode="steps"')}<div style="height: 400vh"></div>`,
  );
  await widget.press("Play the steps");
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => page.evaluate(() => wakeUpsWithin(1200))).toBe(0);
  const { step } = await widget.state();
  expect(step).toBeLessThan(25);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(async () => (await widget.state()).step).toBeGreaterThan(step);
});

test("a removed widget gives its memory back", async ({ host, page }) => {
  await host(`<script>(${spy})()</script>${SCRIPT}`);
  const sizes = await page.evaluate(async () => {
    const tree = `[${Array.from({ length: 50_001 }, (_, index) => index + 1)}]`;
    // Kept, so that collection cannot be what frees them.
    window.kept = [];
    const found = [];
    for (let round = 0; round < 20; round++) {
      kept.push(Object.assign(document.createElement("tree-coloring-game"), { tree, x: 2, mode: "steps" }));
      await document.body.appendChild(kept.at(-1)).updateComplete;
      kept.at(-1).remove();
      found.push(memoryInUse());
    }
    return found;
  });
  expect(sizes.at(-1)).toBe(sizes[4]);
});
