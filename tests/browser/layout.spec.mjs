// The widget fits any box, and results appear where the reader is looking.

import { SHAPES, treeText } from "../trees.mjs";
import { element, expect, firstWidget, SCRIPT, test } from "./fixtures.mjs";

const [LAPTOP, PHONE] = [
  { width: 1366, height: 768 },
  { width: 390, height: 800 },
];
const DENSE = treeText("random", 99);
const VIEWS = [
  { mode: "regions" },
  { overlay: "every-y" },
  { predict: true },
  { predict: true, y: 2 },
  { mode: "play", y: 2 },
  { mode: "steps", step: 15, code: "rust" },
  { mode: "brute-force" },
];
const PLAIN = { mode: null, overlay: null, predict: false, y: null, step: null, x: 3 };

/** Runs in the page: the controls and messages that are cut off, and the boxes that have to be scrolled. */
function outOfReach({ shadowRoot }) {
  const isInside = (inner, outer) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const frame = shadowRoot.querySelector(".widget").getBoundingClientRect();
  const cut = [...shadowRoot.querySelectorAll("button, input, [part=error], [part=verdict]")].filter(
    (it) => it.offsetWidth && !isInside(it.getBoundingClientRect(), frame),
  );
  const scrolled = [...shadowRoot.querySelectorAll(".widget, .body, .panel")].filter(
    (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1,
  );
  return [...cut, ...scrolled].map((it) => it.className || it.textContent);
}

/** Runs in the page: the widgets whose nodes are small, cut off or covered, or reach into a neighbour or a level. */
function collapsed(widgets) {
  const faultOf = ({ shadowRoot }) => {
    const box = (selector) => shadowRoot.querySelector(selector)?.getBoundingClientRect();
    const stage = box(".window");
    const nodes = Array.from(shadowRoot.querySelectorAll("[part=node]"), (node) => ({
      ...node.querySelector("rect").getBoundingClientRect().toJSON(),
      level: node.getAttribute("aria-level"),
    }));
    if (nodes.length !== 11 || nodes.some((node) => node.height < 18)) return "small";
    if (nodes.some((node) => node.top < stage.top || node.bottom > stage.bottom)) return "cut off";
    if (stage.bottom > Math.min(box(".widget").bottom, box(".body").bottom) + 1) return "out of the frame";
    const panel = box(".panel");
    if (panel && panel.left < stage.right - 1 && panel.top < stage.bottom - 1) return "covered";
    for (const a of nodes) {
      if (nodes.some((b) => a.level < b.level && a.bottom >= b.top)) return "levels touch";
      if (nodes.some((b) => a.level === b.level && a.left < b.left && a.right >= b.left))
        return "nodes touch";
    }
  };
  return widgets.filter(faultOf).map((it) => `${it.offsetWidth}×${it.offsetHeight}: ${faultOf(it)}`);
}

for (const [device, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${device} the page shows every tree whole with its tags, and nothing jumps`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const widget = await open();
    for (const part of [widget.picture, widget.verdict]) await expect(part).toBeInViewport({ ratio: 0.99 });
    const places = () =>
      widget.element
        .locator("[role=tree], .track, textarea")
        .evaluateAll((parts) => parts.map((it) => it.getBoundingClientRect().toJSON()));
    const before = await places();
    for (const x of [2, 1, 8]) {
      await widget.set({ x });
      expect(await places()).toEqual(before);
    }

    // Here the longest name is the bold one.
    await widget.set({ tree: "[1,null,2]", x: 1 });
    const tracks = (await places()).slice(1, 4).map(({ x, width, height }) => `${x} ${width} ${height}`);
    expect(new Set(tracks).size, "the half-way line is straight").toBe(1);

    for (const [shape, n] of SHAPES.flatMap((shape) => [15, 55, 99].map((n) => [shape, n]))) {
      await widget.set({ tree: treeText(shape, n), x: 5 });
      await widget.settle();
      const found = await widget.stage.evaluate((stage) => {
        const box = stage.firstElementChild.getBoundingClientRect();
        const [nodes, tags] = ["node", "tag"].map((part) =>
          Array.from(stage.querySelectorAll(`[part=${part}]`), (it) => it.getBoundingClientRect()).filter(
            (it) =>
              it.left >= box.left && it.right <= box.right && it.top >= box.top && it.bottom <= box.bottom,
          ),
        );
        const { left, right, parent } = stage.getRootNode().host.solution;
        const regions = [left, right, parent].filter(Boolean).length;
        return { nodes: nodes.length, untagged: regions - tags.length, isInView: box.bottom <= innerHeight };
      });
      expect(found, `${shape} ${n}`).toEqual({ nodes: n, untagged: 0, isInView: true });
    }
  });
}

test("an iframe 358 px wide shows every mode's buttons and an error, and all else when it is high enough", async ({
  host,
  page,
}) => {
  await host('<iframe src="embed.html" width="358" frameborder="0"></iframe>');
  const widget = firstWidget(page.frameLocator("iframe"));
  // 620 is what stored snippets have.
  for (const height of [620, 700, 800]) {
    await page.locator("iframe").evaluate((frame, height) => frame.setAttribute("height", height), height);
    await expect.poll(() => widget.element.evaluate(() => innerHeight)).toBe(height);
    for (const tree of [treeText("complete", 11), DENSE]) {
      for (const view of VIEWS) {
        await widget.set({ ...PLAIN, ...view, tree, side: "neither" });
        const name = `${height} px, ${tree.length} characters, ${JSON.stringify(view)}`;
        const faults = await widget.element.evaluate(outOfReach);
        // The picture keeps its room, so in a low frame the panel scrolls, under a large tree even to its buttons.
        const mayScroll = (it) =>
          height < 800 && (/^(panel|body)/.test(it) || (tree === DENSE && height < 700));
        expect
          .soft(
            faults.filter((it) => !mayScroll(it)),
            name,
          )
          .toEqual([]);
        expect
          .soft(await widget.error.evaluate((it) => it.getBoundingClientRect().bottom), name)
          .toBeLessThanOrEqual(height);
      }
    }
  }
  await expect(widget.error).toContainText("neither");
});

test("in any box from 280×400, and in Share's snippets, the example's levels stay apart", async ({
  host,
  open,
  page,
}) => {
  await open("x=3&mode=steps&step=15");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("radio", { name: "Website" }).check();
  const script = await page.getByLabel("Text to copy").inputValue();
  await page.getByLabel("As an iframe").check();
  const iframe = await page.getByLabel("Text to copy").inputValue();

  const boxes = [280, 375, 670, 1100].flatMap((width) => [400, 520, 800].map((height) => [width, height]));
  const elements = boxes.map(([width, height]) => element(`style="width: ${width}px; height: ${height}px"`));
  await host(SCRIPT + elements.join(""));
  const widgets = page.locator("tree-coloring-game");
  const extras = [
    { controls: "all" },
    { controls: "all", mode: "steps", step: 23, lang: "zh" },
    { show: "x", mode: "steps" },
  ];
  for (const view of [...VIEWS, ...extras]) {
    const state = { ...PLAIN, controls: null, show: null, lang: "en", ...view };
    await widgets.evaluateAll(
      (all, state) => Promise.all(all.map((it) => Object.assign(it, state).updateComplete)),
      state,
    );
    await expect.poll(() => widgets.evaluateAll(collapsed), JSON.stringify(view)).toEqual([]);
  }

  await page.setViewportSize({ width: 375, height: 667 });
  for (const snippet of [script, iframe]) {
    for (const html of [snippet, `<table><tr><td>${"Words beside it. ".repeat(9)}<td>${snippet}</table>`]) {
      await host(html);
      const scope = snippet === iframe ? page.frameLocator("iframe") : page;
      await expect(firstWidget(scope).nodes).toHaveCount(11);
      await expect.poll(() => scope.locator("tree-coloring-game").evaluateAll(collapsed), html).toEqual([]);
    }
  }
});

test("a tag's text is clear of its outline, and the tag of the picture's edge", async ({ embed }) => {
  const widget = await embed('x="3" style="width: 360px"');
  for (const state of [{ x: 3 }, { x: 2 }, { tree: DENSE, x: 5 }, { lang: "zh" }]) {
    await widget.set(state);
    await widget.settle();
    const { padding, margin } = await widget.picture.evaluate((svg) => {
      const room = (inner, outer) => {
        const [a, b] = [inner, outer].map((it) => it.getBoundingClientRect());
        return Math.min(a.left - b.left, b.right - a.right);
      };
      const pills = [...svg.querySelectorAll(".marks > g > rect")];
      return {
        padding: Math.min(...pills.map((pill) => room(pill.nextElementSibling, pill))),
        margin: Math.min(...pills.map((pill) => room(pill, svg))),
      };
    });
    expect(padding, JSON.stringify(state)).toBeGreaterThan(4);
    expect(margin, JSON.stringify(state)).toBeGreaterThan(3);
  }
});

test("Edit on picture keeps its buttons in view, and the Generate field holds its largest size", async ({
  open,
  page,
}) => {
  for (const viewport of [LAPTOP, { width: 390, height: 720 }]) {
    await page.setViewportSize(viewport);
    const widget = await open();
    await widget.press("Tools");
    const size = widget.element.getByLabel("Nodes", { exact: true });
    await size.evaluate((field) => Object.assign(field, { value: 1048576 }).focus());
    expect(await size.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
    await widget.press("Edit on picture");
    for (const part of [widget.picture, widget.button("Remove"), widget.button("Edit on picture")])
      await expect(part).toBeInViewport({ ratio: 0.95 });
  }
});

test("it takes the height it needs from 280 px wide, in both languages, or the height it is given", async ({
  embed,
  page,
}) => {
  const widget = await embed('controls="all"');
  for (const [width, lang] of [280, 670].flatMap((width) => ["en", "zh"].map((lang) => [width, lang]))) {
    for (const view of VIEWS) {
      await widget.set({ ...PLAIN, ...view, tree: DENSE, lang, style: `width: ${width}px` });
      const name = `${width} px, ${lang}, ${JSON.stringify(view)}`;
      expect.soft(await widget.element.evaluate(outOfReach), name).toEqual([]);
    }
  }
  await widget.set({ style: "width: 900px; height: 800px" });
  expect(await page.locator(".widget").boundingBox()).toMatchObject({ width: 900, height: 800 });
});

test("it is at least 280 px wide in parents that shrink to fit, and never widens a phone's page", async ({
  host,
  page,
}) => {
  const parents = [
    `<table><tr><td>${element()}</td></tr></table>`,
    `<div style="float: left">${element()}</div>`,
    `<span style="display: inline-block">${element()}</span>`,
    `<div style="display: flex; justify-content: center"><div>${element()}</div></div>`,
    `<div style="display: grid; place-items: center"><div>${element()}</div></div>`,
    `<dialog open>${element()}</dialog>`,
  ];
  await host(SCRIPT + parents.join('<br clear="all">'));
  await expect(page.locator("[part=verdict]")).toHaveCount(parents.length);
  for (const viewport of [LAPTOP, PHONE]) {
    await page.setViewportSize(viewport);
    const widths = await page.locator(".widget").evaluateAll((all) => all.map((it) => it.offsetWidth));
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(280);
    expect(await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
});

test("on a small screen, results and errors come into view, but an author's error scrolls nothing", async ({
  embed,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const space = '<div style="height: 300px"></div>';
  const widget = await embed('tree="[1,oops]" controls="all"', { before: space + space, after: space });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const expectInView = (part) => expect(part).toBeInViewport({ ratio: 0.95 });
  const atEdge = (part, block) => part.evaluate((it, block) => it.scrollIntoView({ block }), block);

  await widget.generate("Complete", 99);
  await expectInView(widget.picture);
  await atEdge(widget.button("Tools"), "end");
  await widget.press("Tools", "Tools");
  await expectInView(widget.button("Caterpillar"));
  await atEdge(widget.textBox, "end");
  await widget.paste("[1,2,oops]");
  await expectInView(widget.error);
  await expectInView(widget.element.locator("mark"));

  await widget.set({ tree: DENSE, x: 3 });
  const goTo = widget.element.getByLabel("Go to node");
  for (const [text, block, result] of [
    ["100", "end", widget.detail],
    ["99", "start", widget.picture],
  ]) {
    await goTo.fill(text);
    await atEdge(goTo, block);
    await page.keyboard.press("Enter");
    await expectInView(result);
  }

  await widget.set({ tree: treeText("complete", 11), mode: "play", y: 1 });
  await atEdge(widget.picture, "end");
  await widget.click(8);
  await expect(widget.detail).toContainText("touches none");
  await expectInView(widget.detail);
});

test("on a short laptop screen, the page brings a broken case and the generator into view", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  const widget = await open();
  await widget.paste(`${"// A long preamble\n".repeat(20)}[1,2,oops]`);
  for (const part of [widget.error, widget.element.locator("mark")])
    await expect(part).toBeInViewport({ ratio: 0.95 });
  await widget.paste("[1,2,3]");
  await widget.button("Tools").evaluate((button) => button.scrollIntoView({ block: "end" }));
  await widget.press("Tools");
  await expect(widget.button("Caterpillar")).toBeInViewport({ ratio: 0.95 });
});

test("--tcg-scale enlarges text and nodes alike, and a click beside a node still finds it", async ({
  embed,
  page,
}) => {
  const widget = await embed('x="3" style="width: 700px"');
  const sizes = async () => {
    await widget.settle();
    const parts = [widget.node(4), widget.verdict, widget.button("Quiz me"), widget.element];
    return Promise.all(parts.map(async (part) => (await part.boundingBox()).height));
  };
  const before = await sizes();
  await widget.set({ style: "width: 1050px; --tcg-scale: 1.5" });
  for (const [index, size] of (await sizes()).entries()) expect(size / before[index]).toBeCloseTo(1.5, 1);
  const { x, y, height } = await widget.node(11).boundingBox();
  await page.mouse.click(x - 3, y + height / 2);
  await expect(widget.element).toHaveAttribute("x", "11");
});

test("full screen is offered where the host allows it, and fills the screen", async ({ embed, page }) => {
  const widget = await embed('x="3"', {
    after: '<iframe sandbox="allow-scripts" src="embed.html"></iframe>',
  });
  const framed = firstWidget(page.frameLocator("iframe"));
  await framed.state();
  await expect(framed.button("Full screen")).toHaveCount(0);
  const gap = () => widget.element.locator(".widget").evaluate((it) => innerHeight - it.offsetHeight);
  await widget.press("Full screen");
  await expect.poll(gap).toBe(0);
  await widget.click(2);
  await expect(widget.verdict).toContainText("Red wins");
  await widget.press("Full screen");
  await expect.poll(gap).toBeGreaterThan(100);
});

test("print shows the figure and its verdict, dark on white and without controls @chromium", async ({
  embed,
  page,
}) => {
  const widget = await embed(`tree="${treeText("chain", 99)}" controls="all" theme="dark"`);
  await page.emulateMedia({ media: "print" });
  for (const view of VIEWS) {
    await widget.set({ ...PLAIN, ...view });
    await expect(widget.element.locator(":is(button, input, select, textarea):visible")).toHaveCount(0);
    for (const part of [widget.node(99), widget.verdict]) await expect(part).toBeVisible();
    expect(await widget.theme()).toBe("light");
  }
});
