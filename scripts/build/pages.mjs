// index.html and embed.html, each as one file.

import { readFileSync, writeFileSync } from "node:fs";
import { parseHTML } from "linkedom";
import { bundleClassic, bundleStyles } from "./bundle.mjs";
import { addListings } from "./listings.mjs";
import { addStills } from "./stills.mjs";

/** Each language's tag, with its folder in www/words. */
const FOLDERS = { en: "english", "zh-CN": "chinese" };

/** @param {string} widget the classic script */
export async function buildPages(widget) {
  const source = readFileSync("index.html", "utf8").replace(/\s*<!-- unbuilt -->.*?<!-- \/unbuilt -->/s, "");
  const { document } = parseHTML(source);
  const comments = Object.entries(FOLDERS).map(([tag, folder]) => [
    tag,
    JSON.parse(readFileSync(`www/words/${folder}/comments.json`, "utf8")),
  ]);
  addListings(document, Object.fromEntries(comments));
  await addStills(document, Object.keys(FOLDERS));
  // Both write a variant for each language, of which the page's own is shown.
  const others = Object.keys(FOLDERS).map((tag) => `html[lang=${tag}] .variant:not([lang=${tag}])`);
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: `${others}{display:none}` }),
  );
  writeFileSync("dist/index.html", await selfContained(document.toString(), widget));
  writeFileSync("dist/embed.html", await selfContained(readFileSync("www/page/embed.html", "utf8"), widget));
}

/** Puts the styles and scripts that a page names inside it.
 * @param {string} html @param {string} widget */
async function selfContained(html, widget) {
  for (const [comment, path = ""] of html.matchAll(/<!-- inline (\S+) -->/g)) {
    const inlined = path.endsWith(".css")
      ? `<style>${await bundleStyles(path)}</style>`
      : path === "www/classic.ts"
        ? `<script id="widget-script">${widget}</script>`
        : `<script>${await bundleClassic(path)}</script>`;
    html = html.replace(comment, () => inlined);
  }
  return html;
}
