// A state as each thing that can be shared. The tree's text is escaped wherever it lands.

import type { Texts } from "../../core/settings.js";
import { langOf, wordsOfHead } from "../../words/index.js";
import { writeLink } from "../link.js";

/** Whether only this computer can reach the page, so that snippets must use relative paths. */
export function isLocal(page: URL): boolean {
  return (
    !page.protocol.startsWith("http") || /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\])$/.test(page.hostname)
  );
}

function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (character) =>
    character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`,
  );
}

function addressOf(file: string, page: URL): string {
  return isLocal(page) ? file : new URL(file, page).href;
}

function elementTag(texts: Texts): string {
  // The full tag, by which a browser picks the right glyphs.
  const lang = texts.lang && { lang: wordsOfHead(langOf(texts.lang)).tag };
  const attributes = Object.entries({ ...texts, ...lang }).map(([name, text]) =>
    text ? ` ${name}="${escaped(text)}"` : ` ${name}`,
  );
  return `<tree-coloring-game${attributes.join("")}></tree-coloring-game>`;
}

export function scriptSnippet(texts: Texts, page: URL): string {
  return `<script src="${escaped(addressOf("tree-coloring-game.js", page))}"></script>\n${elementTag(texts)}`;
}

export function iframeSnippet(texts: Texts, page: URL): string {
  const source = escaped(addressOf("embed.html", page) + writeLink(texts));
  // Enough for a narrow column, where the panel stands under the picture.
  const height = texts.show?.includes("panel") === false ? 440 : texts.mode === "steps" ? 800 : 700;
  const { title } = wordsOfHead(langOf(texts.lang));
  return `<iframe src="${source}" title="${title}" width="100%" height="${height}" frameborder="0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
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
