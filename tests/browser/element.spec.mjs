// The element's contract with the page that holds it.

import { readFileSync } from "node:fs";
import { DIST, element, expect, nthWidget, SCRIPT, test } from "./fixtures.mjs";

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

test("the manifest lists every attribute, part and event", async ({ host }) => {
  const widget = await host(`${SCRIPT}${element('x="3" mode="wrong"')}`);
  await widget.state();
  const { modules } = JSON.parse(readFileSync(new URL("custom-elements.json", DIST), "utf8"));
  const [{ attributes, cssParts, events }] = modules[0].declarations;
  const real = await widget.element.evaluate((it) => ({
    attributes: it.constructor.observedAttributes,
    parts: Array.from(it.shadowRoot.querySelectorAll("[part]"), (part) => part.getAttribute("part")),
  }));
  expect(attributes.map(({ name }) => name)).toEqual(real.attributes);
  expect(new Set(cssParts.map(({ name }) => name))).toEqual(new Set(real.parts));
  expect(events.map(({ name }) => name).sort()).toEqual(["answer", "statechange"]);
});

test("controls chooses what is offered", async ({ host }) => {
  const widget = await host(`${SCRIPT}${element()}`);
  const offers = { "modes overlay": [1, 1, 0], none: [0, 0, 0], edit: [0, 0, 1], all: [1, 1, 1] };
  for (const [controls, counts] of Object.entries(offers)) {
    await widget.set({ controls });
    expect(
      await Promise.all(
        [widget.button("Steps"), widget.element.getByText("Every y", { exact: true }), widget.textBox].map(
          (it) => it.count(),
        ),
      ),
    ).toEqual(counts);
  }
});

test("a wrong attribute shows a message in place, and breaks no other widget", async ({ host, page }) => {
  const widget = await host(`${SCRIPT}${element('tree="[1,oops]"')}${element()}`);
  await expect(widget.error).toContainText("“oops”");
  await expect(nthWidget(page, 1).verdict).toContainText("Blue wins");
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

test("an array is checked as parseTree checks it, and no array that is given or read stays live", async ({
  embed,
}) => {
  const widget = await embed('x="3" mode="play" y="8" moves="1"');
  await widget.element.evaluate((it) => it.moves.push(9) + it.state.moves.push(9));
  expect(await widget.state()).toMatchObject({ moves: [1] });
  for (const [tree, message] of [
    [[[1, 2], [3]], /whole number/],
    [[1, 2.5], /whole number/],
  ]) {
    await widget.set({ tree });
    await expect(widget.error).toHaveText(message);
    await expect(widget.nodes).toHaveCount(11);
  }
  await widget.element.evaluate((it) => void Object.assign(it, { tree: new Array(2 ** 31) }));
  await expect(widget.error).toContainText("32 MiB");
  await widget.element.evaluate((it) => {
    const tree = [1, 2, 3];
    Object.assign(it, { tree, y: null, moves: [] });
    tree.push(4);
  });
  await expect(widget.nodes).toHaveCount(3);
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

test("custom properties and parts restyle it", async ({ host }) => {
  const style =
    "<style>tree-coloring-game { --tcg-red: rgb(1, 2, 3) } ::part(verdict) { font-size: 30px }</style>";
  const widget = await host(`${SCRIPT}${style}${element()}`);
  await expect(widget.node(3).locator("rect")).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(widget.verdict).toHaveCSS("font-size", "30px");
});

test("a session that is set before the script loads is restored", async ({ embed, host }) => {
  const first = await embed('x="3" mode="play"');
  await first.click(8);
  const session = await first.element.evaluate((it) => JSON.stringify(it.session));
  const early = `<script>document.querySelector("tree-coloring-game").session = ${session}</script>`;
  const widget = await host(`${element("")}${early}${SCRIPT}`);
  expect(await widget.state()).toMatchObject({ mode: "play", y: 8 });
});
