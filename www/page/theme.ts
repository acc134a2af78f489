// Light or dark. The main widget's `theme` is the choice, and the page and its figures follow.

import type { Theme } from "../api/types.js";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function resolveTheme(theme: string | undefined): "light" | "dark" {
  return theme === "light" || theme === "dark" ? theme : prefersDark.matches ? "dark" : "light";
}

/** The other look: as `auto` where the system gives it, so that links stay plain. */
export function oppositeTheme(theme: Theme): Theme {
  const opposite = resolveTheme(theme) === "dark" ? "light" : "dark";
  return opposite === resolveTheme("auto") ? "auto" : opposite;
}
