// embed.html: the element alone, in the state that the link gives.

import { find } from "./dom.js";
import { readLink, showTexts } from "./link.js";

function open(): void {
  showTexts(find("tree-coloring-game"), readLink(location.hash) ?? {});
}

open();
addEventListener("hashchange", open);
