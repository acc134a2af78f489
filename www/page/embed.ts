// embed.html: the element alone, in the state that the link gives.

import { langOf, wordsOfHead } from "../words/index.js";
import { find } from "./dom.js";
import { readLink, showTexts } from "./link.js";

function open(): void {
  const texts = readLink(location.hash) ?? {};
  const { tag, title } = wordsOfHead(langOf(texts.lang));
  document.documentElement.lang = tag;
  document.title = title;
  // A picture without a panel has no background of its own.
  document.documentElement.style.colorScheme = texts.theme?.match(/light|dark/i)?.[0] ?? "";
  showTexts(find("tree-coloring-game"), texts);
}

open();
// Without scripts, or after a failure, nothing is on its way.
find("figure").hidden = false;
void customElements.whenDefined("tree-coloring-game").then(async () => {
  await find("tree-coloring-game").updateComplete;
  find("figure").remove();
});
addEventListener("hashchange", open);
