// A sign that the widget is working. The compositor fades it in, so it appears while the script is blocked,
// and only if that lasts a quarter of a second.

import { afterPaint } from "./paint.js";
import { WORDS } from "./words.js";

export class Busy {
  readonly #root: ShadowRoot;
  readonly #sign = Object.assign(document.createElement("div"), {
    className: "busy",
    textContent: WORDS.working,
  });

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Resolves once the browser has had a frame to start the animation. */
  show(): Promise<void> {
    this.#root.prepend(this.#sign);
    return afterPaint();
  }

  hide(): void {
    this.#sign.remove();
  }
}
