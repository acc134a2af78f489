// A sign that the widget is working. The compositor fades it in, so it appears while the script is blocked,
// and only if that lasts a quarter of a second.

import type { Action, View } from "../core/generated/types.js";
import { wordsOfWidget } from "../words/index.js";
import { nearestLang } from "./language.js";
import { afterPaint } from "./paint.js";

/** Work on more than this can take a quarter of a second on a slow device. */
const SLOW_NODES = 200_000;
export const SLOW_TEXT = 8 * SLOW_NODES;

export function isSlow(action: Action, view: View | null): boolean {
  if (typeof action === "string") return false;
  if ("generate" in action) return action.generate.size > SLOW_NODES;
  if ("open" in action) return action.open.length > SLOW_TEXT;
  if ("write" in action) return action.write.value.length > SLOW_TEXT;
  return ("tap" in action || "press" in action) && Boolean(view?.tree.isSlow);
}

export class Busy {
  readonly #host: Element;
  readonly #sign = Object.assign(document.createElement("div"), { className: "busy" });
  #waiting = 0;

  constructor(host: Element) {
    this.#host = host;
  }

  /** Resolves once the sign has had a frame to start. */
  async show(): Promise<void> {
    this.#sign.textContent = wordsOfWidget(nearestLang(this.#host)).working;
    this.#host.shadowRoot?.prepend(this.#sign);
    this.#waiting++;
    await afterPaint();
    this.#waiting--;
  }

  hide(): void {
    if (!this.#waiting) this.#sign.remove();
  }
}
