// <tree-coloring-game> as its host sees it: attributes, properties, the event and the life cycle.

import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { NAMES, type Name } from "../api/state.js";
import type { FullState, GameError, Solution, State } from "../api/types.js";
import { start } from "../api/wasm.js";
import { containKeys } from "./keys.js";
import { Model } from "./model.js";
import { Session } from "./session.js";
import styles from "./styles/index.css";
import { frame } from "./views/frame.js";

/** A longer text would slow the host's page as an attribute, so it is a property only. */
const LONGEST_ATTRIBUTE = 100_000;
/** Reading a longer text can take a quarter of a second on a slow device, so a sign goes up first. */
const SLOW_TEXT = 1_500_000;

export class TreeColoringGame extends LitElement {
  static override styles = unsafeCSS(styles);

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...NAMES];
  }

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

  readonly #model = new Model((name, text) => this.#reflect(name, text));
  readonly #session = new Session(this, this.#model);
  #isReflecting = false;
  #hasStarted = false;
  #startProblem: GameError | null = null;

  constructor() {
    super();
    containKeys(this);
  }

  get state(): FullState {
    return this.#model.canonical;
  }

  get solution(): Solution | null {
    if (this.#hasStarted && this.isConnected) this.#model.sync();
    return this.#model.solution && { ...this.#model.solution };
  }

  toSvg(theme?: "light" | "dark"): string | null {
    if (this.#hasStarted) this.#model.sync();
    return this.#model.loaded?.figure.svg((theme ?? this.#session.theme) === "dark") ?? null;
  }

  override attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    if (!this.#isReflecting) this.#model.set(name as Name, text ?? undefined);
  }

  override connectedCallback(): void {
    // A property set before the element was defined hides the accessor.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value: State[Name] = Reflect.get(this as object, name);
      Reflect.deleteProperty(this, name);
      this.#model.setValue(name, value);
    }
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Later, since an element that is only being moved is connected again at once.
    queueMicrotask(() => this.#releaseIfRemoved());
  }

  protected override getUpdateComplete(): Promise<boolean> {
    // Lit would wait for the element to be connected first.
    this.enableUpdating(true);
    return super.getUpdateComplete();
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!this.#hasStarted) {
      this.#startProblem = await start().then(
        () => null,
        (problem: GameError) => problem,
      );
      this.#hasStarted = !this.#startProblem;
    }
    if (this.#model.backlog > SLOW_TEXT && this.isConnected) await this.#session.busy.show(this.renderRoot);
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    if (this.#hasStarted) this.#session.prepare();
  }

  protected override render(): TemplateResult {
    return frame(this.#session, this.#startProblem);
  }

  protected override updated(): void {
    this.#releaseIfRemoved();
  }

  #releaseIfRemoved(): void {
    if (!this.isConnected) this.#model.release();
  }

  #reflect(name: Name, text: string | undefined): void {
    this.requestUpdate();
    if (this.getAttribute(name) === (text ?? null)) return;
    this.#isReflecting = true;
    if (text === undefined || text.length > LONGEST_ATTRIBUTE) this.removeAttribute(name);
    else this.setAttribute(name, text);
    this.#isReflecting = false;
  }
}
