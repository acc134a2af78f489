// One widget in the core, and the last view that it gave. There is no DOM and no rule in here.

import type { FullState } from "../api/types.js";
import type { Action, Name, Setting, Settings, View } from "../core/generated/types.js";
import { MAX_TEXT, toNumbers } from "../core/input.js";
import { DEFAULTS, NAMES, presume, type Texts, toText } from "../core/settings.js";
import { CoreWidget, hasStarted } from "../core/wasm.js";

/** A change by the host that the core has yet to hear of. */
type Change =
  { settings: Setting[]; replacesHuge?: boolean } | { array: readonly unknown[] } | { session: object };

/** A tree's text of this length is worth moving out of the way of the next. */
const HUGE_TEXT = 1_000_000;

export interface Listener {
  onView(view: View): void;
  /** A setting's text has changed, whoever changed it. */
  onText(name: Name, text: string | undefined): void;
  /** The core has trapped, as when memory runs out, and will say nothing more. */
  onTrap(reason: string): void;
}

export class Store {
  view: View | null = null;
  settings: Settings = DEFAULTS;

  readonly #listener: Listener;
  readonly #texts: Texts = {};
  #changes: Change[] = [];
  #core: CoreWidget | null = null;
  /** The widget while its memory is given back. */
  #asleep: object | null = null;
  #tree: { id: number; text: string } | null = null;
  #hasTrapped = false;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** How much text or array the next `sync` has to read. */
  get backlog(): number {
    const length = (change: Change): number =>
      "settings" in change
        ? change.settings.reduce((sum, { text }) => sum + (text?.length ?? 0), 0)
        : "array" in change
          ? 8 * change.array.length
          : 0;
    return this.#changes.reduce((sum, change) => sum + length(change), 0);
  }

  /** A change by the host. Those that come together reach the core as one action. */
  set(name: Name, value: unknown): void {
    const last = this.#changes.at(-1);
    if (name === "tree" && Array.isArray(value)) {
      this.#changes.push({ array: value.length > MAX_TEXT ? value : value.slice() });
      return;
    }
    const text = toText(name, value);
    const change: Change = last && "settings" in last ? last : { settings: [] };
    if (change !== last) this.#changes.push(change);
    change.settings.push({ name, text });
    const old = this.#texts.tree ?? "";
    if (name === "tree" && text !== old && old.length > HUGE_TEXT) change.replacesHuge = true;
    this.#write({ name, text });
  }

  get(name: Name): unknown {
    this.sync();
    if (name === "tree") {
      const waiting = this.#changes.findLast((change) => "array" in change);
      return (waiting && toText(name, waiting.array)) ?? this.#texts.tree ?? DEFAULTS.tree;
    }
    return this.view ? structuredClone(this.settings[name]) : presume(name, this.#texts[name]);
  }

  /** The state as links and snippets store it. */
  get state(): FullState {
    const values = Object.fromEntries(NAMES.map((name) => [name, this.get(name)])) as unknown as FullState;
    if (!this.view) return values;
    const { id, notation } = this.view.tree;
    if (this.#tree?.id !== id) this.#tree = { id, text: this.ask((core) => core.tree()) ?? values.tree };
    return { ...values, tree: this.#tree.text, notation };
  }

  get session(): object | null {
    this.sync();
    return this.#guard(() => this.#core?.save()) ?? this.#asleep;
  }

  set session(session: object | null) {
    if (session) this.#changes.push({ session });
  }

  /** What the core can tell without changing. Nothing, while it is not running. */
  ask<T>(question: (core: Pick<CoreWidget, "svg" | "text" | "tree" | "check">) => T): T | undefined {
    this.sync();
    return this.#guard(() => question(this.#awake));
  }

  /** Hands the host's changes to the core, once that has started. */
  sync(): void {
    if (!hasStarted) return;
    if (!this.view && !this.#changes.length) this.#changes.push({ settings: [] });
    for (const change of this.#changes.splice(0)) this.#take(this.#guard(() => this.#apply(change)));
  }

  /** Says whether the action changed anything. */
  dispatch(action: Action): boolean {
    this.sync();
    return this.#take(this.#guard(() => this.#awake.dispatch(action)));
  }

  /** Gives back the wasm memory. The widget wakes by itself when it is needed. */
  release(): void {
    this.#guard(() => {
      this.#asleep = this.#core?.save() ?? this.#asleep;
      this.#core?.free();
      this.#core = null;
    });
  }

  #guard<T>(work: () => T): T | undefined {
    try {
      return hasStarted && !this.#hasTrapped ? work() : undefined;
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.#hasTrapped = true;
      this.#listener.onTrap(error.message);
      return undefined;
    }
  }

  get #awake(): CoreWidget {
    if (this.#core) return this.#core;
    const core = new CoreWidget(Math.random() * 2 ** 32);
    this.#core = core;
    this.#tree = null;
    const view = this.#asleep && core.restore(this.#asleep, false);
    // The attributes say all this already, in the host's own spelling.
    if (view) this.#take({ ...view, news: { ...view.news, written: [] } });
    this.#asleep = null;
    return core;
  }

  #apply(change: Change): View | undefined {
    const core = this.#awake;
    if ("session" in change) return core.restore(change.session, true);
    if ("array" in change && change.array.length <= MAX_TEXT) return core.setArray(toNumbers(change.array));
    const isTooLarge =
      "array" in change || change.settings.some(({ text }) => text && text.length > MAX_TEXT);
    if (isTooLarge) return core.dispatch({ mishap: "too-large" });
    const action = { configure: change.settings };
    return change.replacesHuge ? core.replaceHuge(action) : core.dispatch(action);
  }

  #take(view: View | undefined): boolean {
    if (!view) return false;
    this.view = view;
    this.settings = view.settings ?? this.settings;
    for (const setting of view.news.written) this.#write(setting);
    this.#listener.onView(view);
    return true;
  }

  #write({ name, text }: Setting): void {
    this.#texts[name] = text ?? undefined;
    this.#listener.onText(name, text ?? undefined);
  }
}
