// A still picture for each figure of a page, in each language, drawn by the package that has just been built.

import { pathToFileURL } from "node:url";
import { DOMParser } from "linkedom";

const COLOUR = /#[0-9a-f]{6}/g;

/** @param {string} svg @returns {Element} */
const parse = (svg) =>
  /** @type {Document} */ (/** @type {unknown} */ (new DOMParser().parseFromString(svg, "image/svg+xml")))
    .documentElement;

/** @param {Document} document @param {string[]} langs */
export async function addStills(document, langs) {
  /** @type {typeof import("../../www/index.js")} */
  const { parseTree } = await import(pathToFileURL("dist/index.js").href);
  /** Each colour's light and dark value. A still names it by a custom property, and so follows the theme. */
  const inks = new Map();

  for (const figure of document.querySelectorAll("tree-coloring-game")) {
    const state = Object.fromEntries(Array.from(figure.attributes, ({ name, value }) => [name, value]));
    const tree = await parseTree(state.tree ?? "");
    const show = state.show ?? "x regions counts best-y panel";
    for (const lang of langs) {
      state.lang = lang;
      /** @param {object} settings */
      const draw = (settings) => tree.toSvg({ ...state, ...settings });
      const bare = { show: show.replace("panel", "") };
      const dark = draw({ ...bare, theme: "dark" }).match(COLOUR) ?? [];
      const themed = draw(bare).replace(COLOUR, (light) => {
        const pair = [light, dark.shift()];
        const name = `--ink-${pair.join("-").replaceAll("#", "")}`;
        inks.set(name, pair);
        return `var(${name})`;
      });
      figure.append(still(document, parse(themed), show.includes("panel") ? parse(draw({})) : null));
    }
  }

  /** @param {number} theme */
  const values = (theme) => Array.from(inks, ([name, pair]) => `${name}:${pair[theme]}`).join(";");
  const css = `html{${values(0)}}@media screen{.dark{${values(1)}}}@media screen and (prefers-color-scheme:dark){.system{${values(1)}}}`;
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
}

/** The verdict is set as text beside the picture, where the live panel will be.
 * @param {Document} document @param {Element} picture @param {Element | null} captioned */
function still(document, picture, captioned) {
  /** @param {Element} svg @param {string} tag */
  const text = (svg, tag) => svg.querySelector(tag)?.textContent ?? "";
  /** @param {string} tag @param {string} textContent */
  const create = (tag, textContent = "") => Object.assign(document.createElement(tag), { textContent });

  const figure = create("figure");
  figure.className = captioned ? "still card variant" : "still variant";
  figure.setAttribute("slot", "fallback");
  figure.setAttribute("lang", picture.getAttribute("lang") ?? "");
  picture.querySelector("rect")?.remove();
  // Selectors for the live nodes should not find these.
  for (const node of picture.querySelectorAll("[data-value]"))
    for (const name of ["data-value", "data-region"]) node.removeAttribute(name);
  figure.innerHTML = picture.outerHTML;
  if (captioned) {
    const detail = text(captioned, "desc").replace(text(picture, "desc"), "");
    figure.appendChild(create("figcaption")).append(create("b", text(captioned, "title")), detail);
  }
  return figure;
}
