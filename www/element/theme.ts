// Whether the host page is light or dark. Its text colour is the one signal that every host gets right.

export class ThemeProbe {
  theme: "light" | "dark" = "light";
  /** Inherits the host's text colour. A transition on it reports a change without any polling. */
  readonly element = Object.assign(document.createElement("i"), { className: "probe" });
  /** The same colour, mixed with itself so that it computes to sRGB whatever its notation. */
  readonly #sample = this.element.appendChild(document.createElement("i"));
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.element.addEventListener("transitionend", () => this.check());
  }

  check(): void {
    const colour = getComputedStyle(this.#sample).color;
    const [red = 0, green = 0, blue = 0] = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
    const brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / (colour.startsWith("rgb") ? 255 : 1);
    const theme = brightness > 0.55 ? "dark" : "light";
    if (!colour || theme === this.theme) return;
    this.theme = theme;
    this.#onChange();
  }
}
