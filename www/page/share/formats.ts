// A state as each thing that can be shared. The tree's text is escaped wherever it lands.

import type { Texts } from "../../core/settings.js";
import { langOf, wordsOfHead } from "../../words/index.js";
import { writeLink } from "../link.js";
import { svgAddress } from "./files.js";

const page = (): URL => new URL(location.href.replace(/#.*/, ""));

/** Whether only this computer can reach the page, so that snippets must use relative paths. */
export function isLocal(): boolean {
  const { protocol, hostname } = page();
  return !protocol.startsWith("http") || /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

export const wholeLink = (fragment: string): string => page() + fragment;

export function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (it) => (it === "&" ? "&amp;" : `&#${it.charCodeAt(0)};`));
}

const addressOf = (file: string): string => (isLocal() ? file : new URL(file, page()).href);

/** The picture's own words, as its text alternative. */
function altText(svg: string): string {
  const texts = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("title, desc");
  return Array.from(texts, ({ textContent }) => textContent).join(" ");
}

/** Enough for a narrow column, where the panel stands under the picture. */
function heightOf({ show, mode, controls }: Texts): number {
  if (show?.includes("panel") === false) return 400;
  const editor = /all|edit/.test(controls ?? "") ? 100 : 0;
  return editor + (mode === "steps" ? 800 : mode === "brute-force" ? 700 : 640);
}

function elementTag(texts: Texts & { style?: string }, content = ""): string {
  // The full tag, by which a browser picks the right glyphs.
  const lang = texts.lang && { lang: wordsOfHead(langOf(texts.lang)).tag };
  const attributes = Object.entries({ ...texts, ...lang }).map(([name, text]) =>
    text ? ` ${name}="${escaped(text)}"` : ` ${name}`,
  );
  return `<tree-coloring-game${attributes.join("")}>${content}</tree-coloring-game>`;
}

export function scriptSnippet(texts: Texts, still: string | null): string {
  const image =
    still &&
    `<img slot="fallback" alt="${escaped(altText(still))}" style="width:100%;height:100%;object-fit:scale-down" src="${svgAddress(still)}">`;
  const element = elementTag({ ...texts, style: `display:block;height:${heightOf(texts)}px` }, image ?? "");
  return `<script defer src="${escaped(addressOf("tree-coloring-game.js"))}"></script>\n${element}`;
}

export function iframeSnippet(texts: Texts): string {
  const source = escaped(addressOf("embed.html") + writeLink(texts));
  const { title } = wordsOfHead(langOf(texts.lang));
  return `<iframe src="${source}" title="${title}" width="100%" height="${heightOf(texts)}" style="min-width:280px" frameborder="0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

/** A picture that links to its live state. With a `darkFile`, it follows the reader's theme. */
export function markdown(svg: string, fragment: string, file: string, darkFile?: string): string {
  const link = fragment && (isLocal() ? `index.html${fragment}` : wholeLink(fragment));
  if (!darkFile) {
    const image = `![${altText(svg).replace(/[\\[\]<>*_`&]/g, "\\$&")}](${file})`;
    return link ? `[${image}](<${link}>)` : image;
  }
  const picture = `<picture><source media="(prefers-color-scheme: dark)" srcset="${darkFile}"><img src="${file}" alt="${escaped(altText(svg))}"></picture>`;
  return link ? `<a href="${escaped(link)}">${picture}</a>` : picture;
}

/** `script` is the source of the classic script. */
export function htmlFile(texts: Texts, script: string): string {
  const { tag, title, needsScript } = wordsOfHead(langOf(texts.lang));
  return `<!doctype html>
<html lang="${tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escaped(texts.theme ?? "light dark")}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>body { max-width: 1100px; margin: 0 auto; padding: 16px }</style>
<noscript>${needsScript}</noscript>
${elementTag(texts)}
<script>${script}</script>
</html>
`;
}
