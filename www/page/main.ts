// The page around the element: history, lessons, the theme and the language.

import { langOf } from "../words/index.js";
import { Address, type MainWidget } from "./address.js";
import { find } from "./dom.js";
import { showHeader } from "./header.js";
import { nextLang, showLang } from "./language.js";
import { setUpMenu } from "./lessons.js";
import { readLink } from "./link.js";
import { setUpSolution, showSolution } from "./solution.js";
import { oppositeTheme, prefersDark, resolveTheme } from "./theme.js";

const root = document.documentElement;
const widget = find("tree-coloring-game", "#main") as MainWidget;
const shareButton = find("button", "#share-link");

// This script is small and comes first, so that the words need not wait for the widget's download.
showLang(langOf(root.dataset.lang));
void customElements.whenDefined("tree-coloring-game").then(start);
// Share comes in a later script, which answers a click that is waiting for it.
shareButton.addEventListener("click", () => shareButton.setAttribute("aria-busy", "true"));

function start(): void {
  const address = new Address(widget, show);
  function show(): void {
    const { state, detour } = widget;
    const theme = resolveTheme(state.theme);
    if (root.className !== theme) root.className = theme;
    showHeader(address.place, state, detour === "link");
    showSolution(state.code);
    shareButton.dataset.lesson = address.place.lesson ?? "";
  }

  // A link can change the widget's height, and not every browser then keeps an anchor in place.
  const anchor = document.getElementById(location.hash.slice(1));
  if (anchor instanceof HTMLDetailsElement) anchor.open = true;
  const height = widget.offsetHeight;
  const top = scrollY;
  address.start();
  widget.act("offerChecker");
  void widget.updateComplete.then(() => {
    root.toggleAttribute("data-ready", true);
    if (anchor && top > height) scrollTo({ top: top + widget.offsetHeight - height });
  });

  setUpMenu();
  setUpSolution((code) => {
    widget.code = code;
    address.save();
  });
  prefersDark.addEventListener("change", show);
  find("button", "#theme").addEventListener("click", () => {
    widget.theme = oppositeTheme(widget.theme);
    address.save();
  });
  find("button", "#language").addEventListener("click", () => {
    showLang(nextLang());
    address.save();
  });
  document.addEventListener("click", (event) => followLink(event, address));
}

function followLink(event: MouseEvent, address: Address): void {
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
    void widget.updateComplete.then(() => {
      scrollTo({ top });
      find("p", "#lede").focus({ preventScroll: true });
    });
  } else if (link?.hash === location.hash) {
    // Firefox would empty the history entry, without a `popstate`.
    event.preventDefault();
    document.querySelector(link.hash)?.scrollIntoView();
  } else if (link) address.history.flush();
}
