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

// A link that sets the main widget takes the reader there.
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("a[href^='#tree=']"))) return;
  scrollTo({ top: 0 });
  find("h1").focus({ preventScroll: true });
});

setUpSharing(widget);
