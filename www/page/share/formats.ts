// A state as each thing that can be shared. The tree's text is escaped wherever it lands.

import type { Texts } from "../../core/settings.js";
import { langOf, wordsOfHead } from "../../words/index.js";
import { writeLink } from "../link.js";
import { svgAddress } from "./files.js";
import { isLocal, withoutSecrets } from "./reach.js";

const page = (): URL => withoutSecrets(location.href);

export const reach = (): "local" | "public" => (isLocal(page()) ? "local" : "public");

export const wholeLink = (fragment: string): string => page() + fragment;

function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (it) => (it === "&" ? "&amp;" : `&#${it.charCodeAt(0)};`));
}

const addressOf = (file: string): string => (isLocal(page()) ? file : new URL(file, page()).href);

const parse = (svg: string): Document => new DOMParser().parseFromString(svg, "image/svg+xml");

/** The picture's own words, as its text alternative. */
function altText(svg: string): string {
  return Array.from(parse(svg).querySelectorAll("title, desc"), ({ textContent }) => textContent).join(" ");
}

const hasPanel = ({ show }: Texts): boolean => show?.includes("panel") ?? true;

/** Enough for a narrow column, where the panel stands under the picture. */
function heightOf(texts: Texts): number {
  const { mode, controls } = texts;
  if (!hasPanel(texts)) return 400;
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

/** Its title stands under it as text, in the page's own colour. */
function stillFigure(svg: string, texts: Texts): string {
  const height = Math.min(heightOf(texts), 480);
  const image = `<img alt="${escaped(altText(svg))}" style="max-width:100%;max-height:${height}px" src="${svgAddress(svg)}">`;
  const title = escaped(parse(svg).querySelector("title")?.textContent ?? "");
  const caption = hasPanel(texts) ? `<figcaption>${title}</figcaption>` : "";
  return `<figure slot="fallback" style="margin:0;text-align:center">${image}${caption}</figure>`;
}

/** `still` is a picture without a panel. */
export function scriptSnippet(texts: Texts, still: string | null): string {
  const style = `display:block;height:${heightOf(texts)}px`;
  const element = elementTag({ ...texts, style }, still ? stillFigure(still, texts) : "");
  return `<script defer src="${escaped(addressOf("tree-coloring-game.js"))}"></script>\n${element}`;
}

export function iframeSnippet(texts: Texts): string {
  const source = escaped(addressOf("embed.html") + writeLink(texts));
  const { title } = wordsOfHead(langOf(texts.lang));
  return `<iframe src="${source}" title="${title}" width="100%" height="${heightOf(texts)}" style="min-width:280px" frameborder="0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

/** A picture that links to its live state. With a `darkFile`, it follows the reader's theme. */
export function markdown(svg: string, fragment: string, file: string, darkFile?: string): string {
  const link = fragment && (isLocal(page()) ? `index.html${fragment}` : wholeLink(fragment));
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
