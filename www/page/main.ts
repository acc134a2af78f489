// The page around the element: the address bar, lessons, the theme and the share dialog.

import { Address } from "./address.js";
import { find } from "./dom.js";
import { setUpLessons } from "./lessons.js";
import { setUpSharing } from "./share/dialog.js";

const widget = find("tree-coloring-game", "#main");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const showLesson = setUpLessons();

function isDark(): boolean {
  return widget.theme === "auto" ? prefersDark.matches : widget.theme === "dark";
}

function showTheme(): void {
  document.documentElement.className = isDark() ? "dark" : "light";
}

const address = new Address(widget, () => {
  showTheme();
  showLesson(widget.state);
});

prefersDark.addEventListener("change", showTheme);
find("button", "#theme").addEventListener("click", () => {
  const wantsDark = !isDark();
  widget.theme = wantsDark === prefersDark.matches ? "auto" : wantsDark ? "dark" : "light";
  address.save();
});

function goToWidget(): void {
  scrollTo({ top: 0 });
  find("h1").focus({ preventScroll: true });
}

// A link that sets the main widget takes the reader there, once the old history entry has kept their place.
document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>("a[href^='#tree=']");
  if (!link || ctrlKey || metaKey || shiftKey) return;
  if (link.href === location.href) goToWidget();
  else addEventListener("hashchange", goToWidget, { once: true });
});

setUpSharing(widget);
