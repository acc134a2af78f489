// The page around the element: history, lessons, the theme, the language and the share dialog.

import { Address, type MainWidget } from "./address.js";
import { find } from "./dom.js";
import { showHeader } from "./header.js";
import { nextLang, showLang } from "./language.js";
import { setUpMenu } from "./lessons.js";
import { readLink } from "./link.js";
import { setUpSharing } from "./share/dialog.js";
import { oppositeTheme, prefersDark, resolveTheme } from "./theme.js";

const widget = find("tree-coloring-game", "#main") as MainWidget;
const address = new Address(widget, show);

function show(): void {
  const theme = resolveTheme(widget.theme);
  if (document.documentElement.className !== theme) document.documentElement.className = theme;
  showHeader(address.place, widget.state, widget.detour === "link");
}

function goTo(top: number): void {
  scrollTo({ top });
  find("p", "#lede").focus({ preventScroll: true });
}

// The widget's height is known only once it is drawn, and not every browser then keeps an anchor in place.
const anchor = history.state ? null : document.getElementById(location.hash.slice(1));
address.start();
void widget.updateComplete.then(() => anchor?.scrollIntoView());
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
  if (texts || target.id === "way-back") {
    event.preventDefault();
    const top = texts ? 0 : (address.place.homeScroll ?? 0);
    if (texts) address.follow(texts);
    else address.goHome();
    // The header changes height, which must happen before the old scroll position is restored.
    void widget.updateComplete.then(() => goTo(top));
  } else if (link?.hash === location.hash) {
    // Firefox would empty the history entry, without a `popstate`.
    event.preventDefault();
    document.querySelector(link.hash)?.scrollIntoView();
  } else if (link) address.flush();
});
