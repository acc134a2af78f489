// Whether the host page is light or dark. Its text colour is the one signal that every host gets right.

import type { ReactiveControllerHost } from "lit";

export class ThemeProbe {
  theme: "light" | "dark" = "light";
  /** Inherits the host's text colour. A transition on it reports a change without any polling. */
  readonly element = Object.assign(document.createElement("i"), { className: "probe" });

  constructor(host: Element & ReactiveControllerHost) {
    this.element.addEventListener("transitionend", () => this.#check(host) && host.requestUpdate());
    host.addController({ hostUpdate: () => this.#check(host) });
  }

  /** Says whether the theme has changed. */
  #check(host: Element): boolean {
    const before = this.theme;
    const { color } = getComputedStyle(host);
    if (color) this.theme = lightness(color) > 0.55 ? "dark" : "light";
    return this.theme !== before;
  }
}

/** From 0 to 1. A computed colour is `rgb()`, `color()`, or one of the four that start with a lightness. */
function lightness(colour: string): number {
  const [first = 0, green = 0, blue = 0] = colour.match(/(?<=[( ])-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  if (/^(ok)?l/.test(colour)) return colour.startsWith("ok") ? first : first / 100;
  return (0.3 * first + 0.59 * green + 0.11 * blue) / (colour.startsWith("rgb") ? 255 : 1);
}
