// The page around the element: history, lessons, the theme, the language and the share dialog.

import { Address } from "./address.js";
import { find } from "./dom.js";
import { showHeader } from "./header.js";
import { nextLang, showLang } from "./language.js";
import { setUpMenu } from "./lessons.js";
import { readLink } from "./link.js";
import { setUpSharing } from "./share/dialog.js";
import { oppositeTheme, prefersDark, resolveTheme } from "./theme.js";

const widget = find("tree-coloring-game", "#main");
const address = new Address(widget, show);

function show(): void {
  const theme = resolveTheme(widget.theme);
  if (document.documentElement.className !== theme) document.documentElement.className = theme;
  showHeader(address.place, widget.state);
}

function goToWidget(): void {
  scrollTo({ top: 0 });
  find("p", "#lede").focus({ preventScroll: true });
}

address.start();
setUpMenu();
setUpSharing(widget, () => address.place.lesson);

prefersDark.addEventListener("change", show);
find("button", "#theme").addEventListener("click", () => {
  widget.theme = oppositeTheme(widget.theme);
  address.save();
});
find("button", "#language").addEventListener("click", () => {
  showLang(nextLang());
  address.save();
});

document.addEventListener("click", (event) => {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  if (!(target instanceof Element) || ctrlKey || metaKey || shiftKey) return;
  const link = target.closest<HTMLAnchorElement>("a[href^='#']");
  const texts = link && readLink(link.hash);
  if (link && !texts) return address.flush();
  if (texts) address.follow(texts);
  else if (target.id === "way-back") address.goHome();
  else return;
  event.preventDefault();
  goToWidget();
});
