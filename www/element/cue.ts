// <tree-coloring-cue>: words in an author's text that point into a figure.

import { html, LitElement, nothing } from "lit";
import type { Attributes } from "../core/generated/types.js";
import { ATTRIBUTES, toAttributes } from "../core/settings.js";
import { wordsOfWidget } from "../words/index.js";
import { reveal } from "./effects.js";
import { TreeColoringGame } from "./element.js";
import { nearestLang } from "./language.js";
import { styleSheet } from "./style-sheet.js";
import css from "./styles/cue.css";
import { properties } from "./views/properties.js";

const styles = styleSheet(css);
const HUES = new Map(Object.entries({ left: "left", right: "right", parent: "parent", x: "red" }));

/** The cues that the reader is pointing at or has focused. The latest wins. */
let active: TreeColoringCue[] = [];

/**
 * Inline text that lights up part of a figure. Any other attribute of the figure's is set on click or Enter.
 *
 * @tag tree-coloring-cue
 * @attr {string} for - The id of a tree-coloring-game.
 * @attr {string} highlight - What to light during hover, focus or a tap.
 * @csspart error - What is wrong with the cue, for its author.
 */
export class TreeColoringCue extends LitElement {
  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class in its own getter
    return [...super.observedAttributes, "for", ...ATTRIBUTES];
  }

  #problem: string | undefined;
  /** Where the words were in the window when they were last clicked. */
  #clickedAt = 0;
  /** A framework may add the figure after its cue. */
  readonly #observer = new MutationObserver(() => this.#widget && this.#check());

  constructor() {
    super();
    this.addController(styles(this));
  }

  /** @internal */
  override attributeChangedCallback(): void {
    if (this.hasUpdated) void this.#check();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    void this.#check();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
    this.#light(false);
  }

  protected override render(): unknown {
    const sets = this.#change !== null;
    const hue = HUES.get(this.getAttribute("highlight")?.trim() ?? "");
    // Only a pointer that moves lights it, and not a page that scrolls it under one.
    return html`<span class="cue light ${sets ? "sets" : ""}" role="button" tabindex="0" ${properties({ "--hue": hue && `var(--${hue})` })}
      @pointermove=${() => this.#light(true)} @focus=${() => this.#light(true)} @pointerleave=${this.#leave} @blur=${() => this.#light(false)}
      @click=${this.#activate} @keydown=${this.#onKey}><slot></slot></span>${
        this.#problem ? html`<span class="error" part="error">${this.#problem}</span>` : nothing
      }`;
  }

  get #root(): Document | ShadowRoot {
    const root = this.getRootNode();
    return root instanceof ShadowRoot ? root : this.ownerDocument;
  }

  get #widget(): TreeColoringGame | null {
    const found = this.#root.getElementById(this.getAttribute("for") ?? "");
    return found instanceof TreeColoringGame ? found : null;
  }

  get #attributes(): Attributes {
    return toAttributes(Object.fromEntries(ATTRIBUTES.map((name) => [name, this.getAttribute(name)])));
  }

  /** What a click sets, if anything. */
  get #change(): Attributes | null {
    const { tree, settings } = this.#attributes;
    const others = settings.filter(({ name }) => name !== "highlight");
    return tree === null && !others.length ? null : { tree, settings: others };
  }

  #light(isOn: boolean): void {
    const widget = this.#widget;
    const isUnchanged = isOn ? active.at(-1) === this : !active.includes(this);
    if (isUnchanged || !this.hasAttribute("highlight")) return;
    active = [...active.filter((cue) => cue !== this), ...(isOn ? [this] : [])];
    widget?.act({ cue: active.findLast((cue) => cue.#widget === widget)?.getAttribute("highlight") ?? null });
  }

  /** A mouse takes the light with it. After a finger, or a click that scrolled the words away, it stays until focus moves. */
  readonly #leave = ({ pointerType, currentTarget }: PointerEvent): void => {
    const stays = pointerType === "touch" || this.getBoundingClientRect().top !== this.#clickedAt;
    this.#light((currentTarget as Element).matches(stays ? ":focus" : ":focus-visible"));
  };

  readonly #activate = ({ currentTarget }: Event): void => {
    const widget = this.#widget;
    // Safari gives no focus on a tap, and focus is what keeps the light on.
    (currentTarget as HTMLElement).focus({ preventScroll: true });
    this.#light(true);
    this.#clickedAt = this.getBoundingClientRect().top;
    const attributes = this.#change;
    if (attributes) widget?.act({ followCue: attributes });
    void widget?.updateComplete.then(() => {
      widget.scrollIntoView({ block: "nearest" });
      reveal(widget.renderRoot, "stage");
    });
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    this.#activate(event);
  };

  async #check(): Promise<void> {
    // The figure may come later in the page.
    if (document.readyState === "loading")
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    await this.updateComplete;
    const id = this.getAttribute("for") ?? "";
    const widget = this.#widget;
    if (widget || !this.isConnected) this.#observer.disconnect();
    else this.#observer.observe(this.#root, { subtree: true, childList: true, attributeFilter: ["id"] });
    await widget?.updateComplete;
    this.#problem = widget
      ? widget.checkCue(this, this.#attributes)
      : wordsOfWidget(nearestLang(this)).noWidget(id);
    this.requestUpdate();
  }
}
