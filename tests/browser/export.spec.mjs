// The element's `toSvg()`, and how its file looks elsewhere.

import { treeText } from "../trees.mjs";
import { expect, test } from "./fixtures.mjs";

const toSvg = (widget, theme) => widget.element.evaluate((it, theme) => it.toSvg(theme), theme);

/** Runs in the page: the texts of a file that stand outside it. */
function strayTexts(svg) {
  const frame = svg.getBoundingClientRect();
  const isStray = (text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    return left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
  };
  return [...svg.querySelectorAll("text")].filter(isStray).map((text) => text.textContent);
}

test("without custom properties, it is the API's picture", async ({ embed }) => {
  const widget = await embed('x="3"', { before: '<body style="font-family: serif; color: #321">' });
  const fromApi = await widget.element.evaluate(async ({ state }) =>
    (await TreeColoringGame.parseTree(state.tree)).toSvg(state),
  );
  expect(await toSvg(widget)).toBe(fromApi);
});

test("it has the author's colours in any notation, with their shades, and the font", async ({ embed }) => {
  const properties = `--tcg-surface: #fbf3df; --tcg-red: oklch(0.628 0.2577 29.23); --tcg-left: teal; --accent: hsl(240 100% 25%);
    --tcg-blue: var(--accent); --tcg-muted: #0000; --tcg-text: rgb(0 0 0 / 0.8); --tcg-right: light-dark(#111, #eee);
    --tcg-parent: banana; --tcg-font: Georgia, "DejaVu Serif"`;
  const widget = await embed('x="3"', { before: `<style>body { ${properties} }</style>` });
  const svg = await toSvg(widget);
  const expected = {
    surface: '<rect width="420" height="\\d+" fill="#fbf3df"',
    red: 'data-region="x"[^>]*><rect[^>]* fill="#ff0000"',
    "left, and its tint on that surface": 'fill="#abcec1" stroke="#008080"',
    blue: 'stroke="#000080"',
    "text, on that surface": 'fill="#32312d">Blue wins',
    right: 'stroke="#111111"',
    "parent, which is no colour": 'stroke="#9d5bb5"',
    font: 'font-family="Georgia, &#34;DejaVu Serif&#34;, system-ui',
  };
  for (const [name, pattern] of Object.entries(expected)) expect(svg, name).toMatch(new RegExp(pattern));
  expect(svg).not.toMatch(/var\(|<style|style=/);
  expect(await toSvg(widget, "dark")).toContain('stroke="#eeeeee"');
});

test("a font's name stays text", async ({ embed, page }) => {
  const widget = await embed('x="3"');
  const font = `'"/><script>alert(1)</script>'`;
  await widget.element.evaluate((it, font) => it.style.setProperty("--tcg-font", font), font);
  await page.setContent(await toSvg(widget));
  await expect(page.locator("script")).toHaveCount(0);
  expect(await page.locator("body > svg").getAttribute("font-family")).toContain(font);
});

test("its texts stay inside, in a monospaced font and in a right-to-left page", async ({ embed, page }) => {
  const widget = await embed('x="2" style="--tcg-font: monospace"');
  const files = [];
  for (const state of [{}, { overlay: "every-y" }, { mode: "steps", step: 23 }, { mode: "brute-force" }]) {
    await widget.set(state);
    files.push(await toSvg(widget));
  }
  await page.setContent(`<body dir="rtl">${files.join("")}`);
  for (const svg of await page.locator("body > svg").all())
    expect(await svg.evaluate(strayTexts)).toEqual([]);
});

test("a slide holds all its texts, for each listing and for large trees", async ({ embed, page }) => {
  const widget = await embed('x="3"');
  const states = [
    ...["python", "java", "cpp", "javascript", "go", "rust"].map((code) => ({
      mode: "steps",
      step: 23,
      code,
    })),
    { lang: "zh", step: 4 },
    { mode: "regions", lang: "en", tree: treeText("random", 99), x: 5 },
    { tree: treeText("complete", 4001), x: 5, overlay: "every-y" },
  ];
  const files = [];
  for (const state of states) {
    await widget.set(state);
    files.push(await widget.element.evaluate((it) => it.files(it.state, false, true)[0]));
  }
  await page.setContent(files.join(""));
  for (const svg of await page.locator("body > svg").all()) {
    const { width, height } = await svg.boundingBox();
    expect([9 * width, await svg.evaluate(strayTexts)]).toEqual([16 * height, []]);
  }
});
