// A still picture for each figure of a page, in each language, drawn by the widget's own core.

import { DOMParser } from "linkedom";
import { bundleScripts } from "./bundle.mjs";

const COLOUR = /#[0-9a-f]{6}/g;
/** The main figure's stage on a laptop. A still of this size has its nodes where the live picture will. */
const WIDE_STAGE = { x: 914, y: 508 };

/** The element's store needs no DOM. */
async function loadStore() {
  const contents = ["element/store", "core/wasm", "core/settings"]
    .map((name) => `export * from "./${name}.js";`)
    .join("");
  const [file] = await bundleScripts({ stdin: { contents, resolveDir: "www" }, format: "esm" });
  /** @type {typeof import("../../www/element/store.js") & typeof import("../../www/core/wasm.js") & typeof import("../../www/core/settings.js")} */
  const core = await import(`data:text/javascript,${encodeURIComponent(file?.text ?? "")}`);
  await core.start("en");
  return core;
}

/** @param {Awaited<ReturnType<typeof loadStore>>} core @param {Record<string, string>} settings */
function draw({ Store, NAMES }, settings, isDark = false, isWide = false) {
  const store = new Store({ onView() {}, onText() {}, onTrap() {} });
  for (const name of NAMES) store.set(name, settings[name]);
  store.dispatch({ resize: WIDE_STAGE });
  while (store.view?.timer) store.dispatch("tick");
  return store.ask((core) => core.svg(isDark, isWide, new Uint32Array(), null, 0)) ?? "";
}

/** @param {string} svg @returns {Element} */
const parse = (svg) =>
  /** @type {Element} */ (
    /** @type {unknown} */ (new DOMParser().parseFromString(svg, "image/svg+xml").documentElement)
  );

/** @param {Document} document @param {string[]} langs */
export async function addStills(document, langs) {
  const core = await loadStore();
  /** Each colour's light and dark value. A still names it by a custom property, and so follows the theme. */
  const inks = new Map();
  /** @param {Record<string, string>} settings @param {boolean} isWide */
  const picture = (settings, isWide) => {
    const dark = draw(core, settings, true, isWide).match(COLOUR) ?? [];
    const svg = parse(
      draw(core, settings, false, isWide).replace(COLOUR, (light) => {
        const pair = [light, dark.shift()];
        const name = `--ink-${pair.join("-").replaceAll("#", "")}`;
        inks.set(name, pair);
        return `var(${name})`;
      }),
    );
    // The page gives the background, and selectors for the live nodes should not find these.
    svg.querySelector("rect")?.remove();
    const takesClicks = !("fixed" in settings) || (settings.mode === "play" && !settings.y);
    for (const node of svg.querySelectorAll("[data-value]")) {
      if (takesClicks) node.setAttribute("data-node", node.getAttribute("data-value") ?? "");
      for (const name of ["data-value", "data-region"]) node.removeAttribute(name);
    }
    return svg;
  };

  for (const figure of document.querySelectorAll("tree-coloring-game")) {
    const given = Object.fromEntries(Array.from(figure.attributes, ({ name, value }) => [name, value]));
    const { show = "x regions counts best-y panel" } = given;
    for (const lang of langs) {
      const bare = { ...given, lang, show: show.replace("panel", "") };
      const pictures = (figure.id === "main" ? [false, true] : [false]).map((isWide) =>
        picture(bare, isWide),
      );
      figure.append(
        still(
          document,
          lang,
          pictures,
          show.includes("panel") ? parse(draw(core, { ...given, lang })) : null,
        ),
      );
    }
  }

  /** @param {number} theme */
  const values = (theme) => Array.from(inks, ([name, pair]) => `${name}:${pair[theme]}`).join(";");
  const css = `html{${values(0)}}@media screen{.dark{${values(1)}}}@media screen and (prefers-color-scheme:dark){.system{${values(1)}}}`;
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
}

/** The verdict is set as text beside the picture, where the live panel will be.
 * @param {Document} document @param {string} lang @param {Element[]} pictures @param {Element | null} captioned */
function still(document, lang, pictures, captioned) {
  /** @param {Element | undefined} svg @param {string} tag */
  const text = (svg, tag) => svg?.querySelector(tag)?.textContent ?? "";
  /** @param {string} tag */
  const create = (tag, textContent = "") => Object.assign(document.createElement(tag), { textContent });

  const figure = create("figure");
  figure.className = captioned ? "still card variant" : "still variant";
  figure.setAttribute("slot", "fallback");
  figure.setAttribute("lang", lang);
  figure.innerHTML = pictures.map(({ outerHTML }) => outerHTML).join("");
  if (captioned) {
    const detail = text(captioned, "desc").replace(text(pictures[0], "desc"), "");
    const verdict = Object.assign(create("b", text(captioned, "title")), { className: "verdict" });
    figure.appendChild(create("figcaption")).append(verdict, detail);
  }
  return figure;
}
