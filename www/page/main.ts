// The page around the element: history, lessons, the theme and the language.

import { langOf } from "../words/index.js";
import { Address } from "./address.js";
import { find } from "./dom.js";
import { makeEarlyClick } from "./early-click.js";
import { showHeader } from "./header.js";
import { nextLang, showLang } from "./language.js";
import { setUpMenu } from "./lesson-menu.js";
import { setUpNavigation } from "./navigation.js";
import { setUpSolution, showSolution } from "./solution.js";
import { oppositeTheme, prefersDark, resolveTheme } from "./theme.js";
import { findWidget, type MainWidget } from "./widget.js";
import { setUpWriting } from "./writing.js";

const root = document.documentElement;
const widget = findWidget("#main");
const shareButton = find("button", "#share-link");

// This script is small and comes first, so that the words need not wait for the widget's download.
showLang(langOf(root.dataset.lang));
void customElements.whenDefined("tree-coloring-game").then(start);
// Share comes in a later script, which answers a click that is waiting for it.
shareButton.addEventListener("click", () => shareButton.setAttribute("aria-busy", "true"));

function start(): void {
  const address = new Address(widget, show);
  function show(): void {
    const { state } = widget;
    const theme = resolveTheme(state.theme);
    if (root.className !== theme) root.className = theme;
    showHeader(address.place, widget);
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

  for (const figure of document.querySelectorAll<MainWidget>("tree-coloring-game"))
    void makeEarlyClick(figure);

  widget.addEventListener("solvedchange", show);
  setUpNavigation(widget, address);
  setUpMenu();
  setUpWriting(address, show);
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
}
