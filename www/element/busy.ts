// A sign that the widget is working. The compositor fades it in, so it appears while the script is blocked,
// and only if that lasts a quarter of a second.

import { WORDS } from "./words.js";

export class Busy {
  #sign: HTMLElement | null = null;

  /** Resolves once the browser has had a frame to start the animation. */
  show(root: ParentNode): Promise<void> {
    this.#sign ??= Object.assign(document.createElement("div"), {
      className: "busy",
      textContent: WORDS.working,
    });
    root.append(this.#sign);
    return new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      // A hidden tab gets no frames.
      setTimeout(resolve, 50);
    });
  }

  hide(): void {
    this.#sign?.remove();
  }
}
