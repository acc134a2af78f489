// <tree-coloring-game> as its host sees it: attributes, properties, events and the life cycle.

import { LitElement, type PropertyValues } from "lit";
import type { FullState, Solution, State } from "../api/types.js";
import type { Action, Attributes, DetourKind, Effects, View } from "../core/generated/types.js";
import { ATTRIBUTES, type Attribute, type Name, toSettings } from "../core/settings.js";
import { type CoreWidget, start } from "../core/wasm.js";
import { wordsOfWidget } from "../words/index.js";
import { isFromReact, otherAttributes } from "./attributes.js";
import { Busy, isSlow, SLOW_TEXT } from "./busy.js";
import { copyText, reveal } from "./effects.js";
import { containKeys } from "./keys.js";
import { nearestLang, watchLang } from "./language.js";
import { lookOf } from "./look.js";
import { waitForTurn } from "./paint.js";
import { prefersStillness } from "./stage/motion.js";
import { Stage } from "./stage/stage.js";
import { Store } from "./store.js";
import { styleSheet } from "./style-sheet.js";
import css from "./styles/index.css";
import { ThemeProbe } from "./theme.js";
import { Ticker } from "./ticker.js";
import { frame } from "./views/frame.js";
import { type Failure, stopped } from "./views/stopped.js";

/** A longer text would slow the host's page as an attribute, so it is a property only. */
const LONGEST_ATTRIBUTE = 100_000;

const styles = styleSheet(css);

const bubbling = (type: string, detail: unknown): Event =>
  new CustomEvent(type, { detail, bubbles: true, composed: true });

/**
 * The Binary Tree Coloring Game: a tree, its regions, and who wins. Each attribute is also a property.
 *
 * @tag tree-coloring-game
 * @prop {Promise<boolean>} updateComplete - Resolves once the picture, or an error message, matches the state.
 * @fires {CustomEvent<FullState>} statechange - After each action by the reader.
 * @fires {CustomEvent<Answer>} answer - The reader has answered a predict question.
 * @slot fallback - A still picture, shown until the live one comes, and when WebAssembly cannot start.
 * @slot - Shown below the widget.
 * @csspart stage - The picture's box.
 * @csspart node - A drawn node, with data-value, data-region and data-highlighted.
 * @csspart tag - A region's name and count in the picture.
 * @csspart panel - The text beside or under the picture.
 * @csspart verdict - The main sentence.
 * @csspart error - An error message.
 * @cssprop --tcg-surface - The background.
 * @cssprop --tcg-text - Main text.
 * @cssprop --tcg-muted - Secondary text.
 * @cssprop --tcg-line - Edges and borders.
 * @cssprop --tcg-red - The first player.
 * @cssprop --tcg-blue - The second player.
 * @cssprop --tcg-left - The left subtree.
 * @cssprop --tcg-right - The right subtree.
 * @cssprop --tcg-parent - The parent side.
 * @cssprop --tcg-font - The font family.
 * @cssprop --tcg-radius - The corners.
 * @cssprop --tcg-stage-height - The picture's height.
 * @cssprop --tcg-scale - A factor on text and nodes.
 */
export class TreeColoringGame extends LitElement {
  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class in its own getter
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(TreeColoringGame.prototype, name, {
        configurable: true,
        get(this: TreeColoringGame): unknown {
          return this.#current.get(name);
        },
        set(this: TreeColoringGame, value: unknown): void {
          if (this.#isSetAgain(name, value)) return;
          this.#store.set(name, value);
          this.requestUpdate();
        },
      });
    }
  }

  readonly #store = new Store({
    onView: (view) => this.#receive(view),
    onText: (attribute) => this.#reflect(attribute),
    onTrap: (reason, text) => {
      const words = wordsOfWidget(nearestLang(this));
      const kept = this.#store.view?.editor ? { label: words.keptText, text } : undefined;
      this.#failure = { reason: `${words.stopped} ${reason}`, kept };
      this.requestUpdate();
    },
  });
  readonly #send = (action: Action): boolean => this.#dispatch(action);
  readonly #stage = new Stage(this, this.#send);
  readonly #ticker = new Ticker(this, () => this.#dispatch("tick"));
  readonly #probe = new ThemeProbe(this);
  readonly #busy = new Busy(this);
  /** Keeps a still picture in view until the first render. */
  readonly #placeholder = Object.assign(document.createElement("slot"), {
    name: "fallback",
    className: "loading",
  });
  /** The effects of the views since the last update. */
  #effects: Effects[] = [];
  /** Why there is no picture, and will be none. */
  #failure: Failure | null = null;
  /** The arrays that React set last. */
  readonly #arrays = new Map<Name, unknown[]>();
  #wasSolved = false;
  #lang = "";
  #isReflecting = false;

  constructor() {
    super();
    containKeys(this);
    this.addController(watchLang(this));
    this.addController(styles(this));
  }

  /** Every setting in one object, with the tree in level order. */
  get state(): FullState {
    return this.#current.state;
  }

  /** The three counts and the winner for the current x. */
  get solution(): Solution | null {
    this.#current.sync();
    return structuredClone(this.#store.view?.solution ?? null);
  }

  /** All of the reader's work, opaque and fit for `history.state`. */
  get session(): object | null {
    return this.#current.session;
  }

  set session(session: object | null) {
    this.#store.session = session;
    this.requestUpdate();
  }

  /** What is shown, as a picture that stands alone, in this element's colours and font. */
  toSvg(theme?: "light" | "dark"): string | null {
    const draw = (core: CoreWidget): string | undefined => {
      const scheme = theme ?? this.#theme;
      const { colours, font, narrowest } = lookOf(this, scheme);
      return core.svg(scheme === "dark", false, colours, font, narrowest);
    };
    return this.#current.ask(draw) ?? null;
  }

  /** @internal An action of a cue or of the page, in order with the host's changes. */
  act(action: Action): void {
    this.#store.enqueue(action);
    this.requestUpdate();
  }

  /** @internal */
  get detour(): DetourKind | null {
    this.#current.sync();
    return this.#store.view?.detour ?? null;
  }

  /** @internal Whether the question has been answered rightly, or the game is over. `solvedchange` tells of a change. */
  get isSolved(): boolean {
    this.#current.sync();
    return this.#store.view?.isSolved ?? false;
  }

  /** @internal What is wrong with a cue. */
  checkCue(cue: Element, attributes: Attributes): string | undefined {
    return this.#current.ask((core) => core.checkCue(attributes, otherAttributes(cue)));
  }

  /** @internal This figure as SVG, presented as `state` says: a still, or each frame and then the animation. */
  files(state: State, animate: boolean, isSlide: boolean): string[] {
    return this.#current.ask((core) => core.files(toSettings(state), animate, isSlide)) ?? [];
  }

  /** @internal */
  override attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    if (!this.#isReflecting) Reflect.set(this, name, text);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) this.renderRoot.append(this.#placeholder);
    this.#adoptEarlyProperties();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#releaseIfRemoved();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    // Outside a document, nothing is drawn until someone waits for it.
    this.enableUpdating(true);
    while (!(await super.getUpdateComplete()));
    return true;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) {
      await start(nearestLang(this)).catch(({ message }: Error) => {
        this.#failure = { reason: message };
      });
      await waitForTurn();
    }
    if (this.#store.pendingLength > SLOW_TEXT) await this.#busy.show();
    super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    this.#current.sync();
    const others = this.hasUpdated ? [] : otherAttributes(this);
    if (others.length) this.#store.dispatch({ checkAttributes: others });
    this.#placeholder.remove();
    super.update(changed);
  }

  protected override render(): unknown {
    const { view, settings } = this.#store;
    if (this.#failure || !view) return stopped(this.#failure ?? { reason: "" }, this.#theme);
    const words = wordsOfWidget(settings.lang);
    const text = (): string => this.#store.ask((core) => core.text()) ?? "";
    const context = { host: this, view, settings, words, text, send: this.#send };
    return [this.#probe.element, frame(context, this.#stage.render(context), this.#theme)];
  }

  protected override updated(): void {
    this.#busy.hide();
    const { timer = null, isSolved = false } = this.#store.view ?? {};
    if (timer?.isReplay && prefersStillness()) this.#dispatch("skipReplay");
    else this.#ticker.follow(timer);
    const effects = this.#effects.splice(0);
    for (const { reveal: section } of effects) {
      // Firefox scrolls to the caret of a paste as the next frame begins, and would undo an earlier scroll.
      if (section) requestAnimationFrame(() => reveal(this.renderRoot, section));
    }
    if (effects.some(({ changedByUser }) => changedByUser))
      this.dispatchEvent(bubbling("statechange", this.state));
    if (isSolved !== this.#wasSolved) this.dispatchEvent(bubbling("solvedchange", isSolved));
    this.#wasSolved = isSolved;
    for (const { answer, check } of effects) {
      if (answer) this.dispatchEvent(bubbling("answer", answer));
      if (check) this.dispatchEvent(bubbling("checkrequest", check));
    }
  }

  /** The store, with the current language. Outside a document, its memory is released again after this task. */
  get #current(): Store {
    const lang = nearestLang(this);
    if (lang !== this.#lang && (this.isConnected || !this.#lang)) {
      this.#lang = lang;
      this.#store.set("lang", lang);
    }
    if (!this.isConnected) this.#releaseIfRemoved();
    return this.#store;
  }

  get #theme(): "light" | "dark" {
    const { theme } = this.#store.settings;
    return theme === "auto" ? this.#probe.theme : theme;
  }

  /** React sets a text only when it changes, but an inline array on every render. That must not undo the reader's work. */
  #isSetAgain(name: Name, value: unknown): boolean {
    const last = this.#arrays.get(name);
    if (!Array.isArray(value) || !isFromReact(this)) {
      this.#arrays.delete(name);
      return false;
    }
    this.#arrays.set(name, value.slice());
    return last?.length === value.length && last.every((item, index) => item === value[index]);
  }

  #dispatch(action: Action): boolean {
    const dispatch = (): boolean => this.#current.dispatch(action);
    if (!isSlow(action, this.#store.view)) return dispatch();
    void this.#busy.show().then(() => dispatch() || this.requestUpdate());
    return true;
  }

  #receive(view: View): void {
    this.#effects.push(view.effects);
    this.#stage.receive(view);
    // At once, since the clipboard is open only during the reader's own gesture.
    const { copy } = view.effects;
    const { copied } = wordsOfWidget(this.#store.settings.lang);
    if (copy !== null)
      void copyText(copy, this, copied).catch(() => this.#dispatch({ error: "no-clipboard" }));
    this.requestUpdate();
  }

  #reflect({ name, text }: Attribute): void {
    if (name === "lang" || this.getAttribute(name) === text) return;
    this.#isReflecting = true;
    if (text === null || text.length > LONGEST_ATTRIBUTE) this.removeAttribute(name);
    else this.setAttribute(name, text);
    this.#isReflecting = false;
  }

  /** A property set before the element was defined hides the accessor. */
  #adoptEarlyProperties(): void {
    for (const name of [...ATTRIBUTES, "session"].filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** Later, since an element that is only being moved is connected again at once. */
  #releaseIfRemoved(): void {
    queueMicrotask(() => this.isConnected || this.#store.release());
  }
}
