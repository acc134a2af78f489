// <tree-coloring-game> as its host sees it: attributes, properties and the life cycle.

import { render } from "lit-html";
import { NAMES, type Name } from "../api/state.js";
import type { FullState, GameError, Solution, State } from "../api/types.js";
import { start } from "../api/wasm.js";
import { CHARACTERS_PER_NODE } from "./busy.js";
import { containKeys } from "./keys.js";
import { Model } from "./model.js";
import { afterPaint } from "./paint.js";
import { Session } from "./session.js";
import styles from "./styles/index.css";
import { Updater } from "./updater.js";
import { frame } from "./views/frame.js";

/** A longer text would slow the host's page as an attribute, so it is a property only. */
const LONGEST_ATTRIBUTE = 100_000;

/** Adopted, since a strict Content-Security-Policy blocks `<style>`. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** The first widget on a page shows its picture before the others begin theirs. */
let firstPicture: Promise<void> | undefined;

export class TreeColoringGame extends HTMLElement {
  static readonly observedAttributes = NAMES;

  static {
    for (const name of NAMES) {
      Object.defineProperty(TreeColoringGame.prototype, name, {
        configurable: true,
        get(this: TreeColoringGame): FullState[Name] {
          return this.#model.state[name];
        },
        set(this: TreeColoringGame, value: State[Name]): void {
          this.#model.setValue(name, value);
        },
      });
    }
  }

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #updater = new Updater(
    () => this.#getReady(),
    () => this.#update(),
  );
  readonly #model = new Model((name, text) => this.#reflect(name, text));
  readonly #session = new Session(this.#root, this.#model, () => this.#refresh());
  #isReflecting = false;
  #hasStarted = false;
  #startProblem: GameError | null = null;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    containKeys(this);
  }

  get state(): FullState {
    return this.#model.canonical;
  }

  get solution(): Solution | null {
    if (this.#hasStarted && this.isConnected) this.#model.sync();
    return this.#model.solution && { ...this.#model.solution };
  }

  get updateComplete(): Promise<boolean> {
    // Outside a document, nothing is drawn until someone waits for it.
    if (!this.isConnected) this.#updater.request();
    return this.#updater.settled();
  }

  toSvg(theme?: "light" | "dark"): string | null {
    if (this.#hasStarted) this.#model.sync();
    return this.#model.loaded?.figure.svg((theme ?? this.#session.theme) === "dark") ?? null;
  }

  attributeChangedCallback(name: Name, _old: string | null, text: string | null): void {
    if (!this.#isReflecting) this.#model.set(name, text ?? undefined);
  }

  connectedCallback(): void {
    // A property set before the element was defined hides the accessor.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value: State[Name] = Reflect.get(this as object, name);
      Reflect.deleteProperty(this, name);
      this.#model.setValue(name, value);
    }
    this.#session.stage.watchSize();
    this.#refresh();
  }

  disconnectedCallback(): void {
    // Later, since an element that is only being moved is connected again at once.
    queueMicrotask(() => this.#releaseIfRemoved());
  }

  #refresh(): void {
    if (this.isConnected) this.#updater.request();
  }

  async #getReady(): Promise<void> {
    if (!this.#hasStarted) {
      this.#startProblem = await start().then(
        () => null,
        (problem: GameError) => problem,
      );
      this.#hasStarted = !this.#startProblem;
      if (firstPicture) await firstPicture;
      else firstPicture = afterPaint();
    }
    const nodes = this.#model.backlog / CHARACTERS_PER_NODE;
    await new Promise<void>((resolve) => this.#session.busy.during(nodes, resolve));
  }

  #update(): void {
    if (this.#hasStarted) this.#session.prepare();
    render(frame(this.#session, this.#startProblem), this.#root);
    this.#session.finish();
    this.#releaseIfRemoved();
  }

  #releaseIfRemoved(): void {
    if (!this.isConnected) this.#session.release();
  }

  #reflect(name: Name, text: string | undefined): void {
    this.#refresh();
    if (this.getAttribute(name) === (text ?? null)) return;
    this.#isReflecting = true;
    if (text === undefined || text.length > LONGEST_ATTRIBUTE) this.removeAttribute(name);
    else this.setAttribute(name, text);
    this.#isReflecting = false;
  }
}
