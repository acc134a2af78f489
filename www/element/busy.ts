// A sign that the widget is working. The compositor fades it in, so it appears while the script is blocked,
// and only if that lasts a quarter of a second.

import { afterPaint } from "./paint.js";
import { WORDS } from "./words.js";

/** Work on more nodes than this can take a quarter of a second on a slow device. */
export const SLOW_NODES = 200_000;
/** About what a node takes in a list. */
export const CHARACTERS_PER_NODE = 8;

export class Busy {
  readonly #root: ShadowRoot;
  readonly #sign = Object.assign(document.createElement("div"), {
    className: "busy",
    textContent: WORDS.working,
  });
  #waiting = 0;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Does work on this many nodes: at once, or if they are many, once the sign has had a frame to start. */
  during(nodes: number, work: () => void): void {
    if (!(nodes > SLOW_NODES)) return void work();
    this.#root.prepend(this.#sign);
    this.#waiting++;
    void afterPaint().then(() => {
      this.#waiting--;
      work();
    });
  }

  /** Called after each picture. */
  hide(): void {
    if (!this.#waiting) this.#sign.remove();
  }
}
