// Keeps the address bar and the main widget in step, in both directions.

import type { FullState, State } from "../api/types.js";
import { DEFAULTS, type Texts } from "../core/settings.js";
import type { TreeColoringGameElement } from "../element/types.js";
import { essentials, LONGEST_LINK, readLink, showTexts, writeLink } from "./link.js";

export const PAGE_DEFAULTS: State = { ...DEFAULTS, controls: "all" };
const OPENING: Texts = { x: "3" };

export class Address {
  readonly #widget: TreeColoringGameElement;
  readonly #onChange: () => void;
  #last: FullState | null = null;
  /** What the newest history entry was made for. A run of changes of one kind shares an entry. */
  #run = "";
  #retry = 0;

  /** `onChange` hears of every new state, whichever side it came from. */
  constructor(widget: TreeColoringGameElement, onChange: () => void) {
    this.#widget = widget;
    this.#onChange = onChange;
    widget.addEventListener("statechange", () => this.save());
    addEventListener("hashchange", () => this.#open());
    this.#open();
  }

  save(): void {
    const state = this.#widget.state;
    const changed = (["tree", "mode", "x"] as const).find((name) => state[name] !== this.#last?.[name]);
    const isNewEntry = changed !== undefined && (changed !== this.#run || changed === "mode");
    this.#run = changed ?? this.#run;
    this.#last = state;
    const fragment = state.tree.length > LONGEST_LINK ? "" : writeLink(essentials(state, PAGE_DEFAULTS));
    // With too long a state the address says nothing, which is better than saying something else.
    this.#write(fragment.length > LONGEST_LINK ? "" : fragment, isNewEntry);
    this.#onChange();
  }

  #write(fragment: string, isNewEntry: boolean): void {
    clearTimeout(this.#retry);
    try {
      history[isNewEntry ? "pushState" : "replaceState"](
        { isReaders: true },
        "",
        fragment || location.href.split("#")[0],
      );
    } catch {
      // Refused for coming too fast, or for good in a sandbox.
    }
    if (location.hash !== fragment && origin !== "null")
      this.#retry = window.setTimeout(() => this.#write(fragment, false), 1000);
  }

  #open(): void {
    clearTimeout(this.#retry);
    const texts = readLink(location.hash);
    const isAnchor = !texts && location.hash.length > 1;
    if (isAnchor && this.#last) return;
    const keptTheme = this.#last && this.#last.theme !== "auto" ? this.#last.theme : undefined;
    showTexts(this.#widget, { controls: "all", theme: keptTheme, ...(texts ?? OPENING) });
    this.#run = "";
    this.#last = this.#widget.state;
    this.#onChange();
    void this.#widget.updateComplete.then(() => {
      this.#last = this.#widget.state;
    });
  }
}
