// One widget in the core, and the last view that it gave. There is no DOM, no rule and no copy of the state here.

import type { FullState } from "../api/types.js";
import type { Action, Settings, View } from "../core/generated/types.js";
import { MAX_TEXT, toNumbers, toUtf8 } from "../core/input.js";
import {
  type Attribute,
  DEFAULTS,
  isSetting,
  NAMES,
  type Name,
  toText,
  uncheckedValue,
} from "../core/settings.js";
import { CoreWidget, explainTrap, hasStarted } from "../core/wasm.js";

/** A change by the host that the core has not been given yet. */
type Change =
  { attributes: Attribute[] } | { array: readonly unknown[] } | { session: object } | { action: Action };

/** A tree of this size is freed before the next one is read. */
const HUGE_TREE = 150_000;

export interface Listener {
  onView(view: View): void;
  /** An attribute's text has changed, whoever changed it. */
  onText(attribute: Attribute): void;
  /** The core has trapped, as when memory runs out, and cannot be used again. `text` is the reader's. */
  onTrap(reason: string, text: string): void;
}

function textIn(action: Action): string | undefined {
  if (typeof action === "string") return undefined;
  if ("open" in action) return action.open;
  return "write" in action ? action.write.value : undefined;
}

export class Store {
  view: View | null = null;
  /** From the last view that had any. */
  settings: Settings = DEFAULTS;

  readonly #listener: Listener;
  #pending: Change[] = [];
  #core: CoreWidget | null = null;
  /** The widget while its wasm memory is released. */
  #saved: object | null = null;
  #hasTrapped = false;
  /** What the core last gave, for `state` after a trap. */
  #storedTree: string | null = null;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** How much text the next `sync` has to read. */
  get pendingLength(): number {
    const tree = this.#pendingValue("tree") ?? "";
    return typeof tree === "string" ? tree.length : 8 * tree.length;
  }

  /** A change by the host. Those that come together reach the core as one action. */
  set(name: Name, value: unknown): void {
    if (name === "tree" && Array.isArray(value)) {
      this.#pending.push({ array: value.length > MAX_TEXT ? value : value.slice() });
      return;
    }
    const attribute = { name, text: toText(name, value) };
    const last = this.#pending.at(-1);
    if (last && "attributes" in last) last.attributes.push(attribute);
    else this.#pending.push({ attributes: [attribute] });
    this.#listener.onText(attribute);
  }

  /** An action that waits for the core, in order with the host's changes. */
  enqueue(action: Action): void {
    this.#pending.push({ action });
  }

  get(name: Name): unknown {
    this.sync();
    if (!this.view) return uncheckedValue(name, toText(name, this.#pendingValue(name)));
    return name === "tree"
      ? (this.ask((core) => core.givenTree()) ?? this.#storedTree ?? "")
      : structuredClone(this.settings[name]);
  }

  /** The state as links and snippets store it. */
  get state(): FullState {
    const tree = this.ask((core) => core.storedTree()) ?? this.#storedTree;
    this.#storedTree = tree;
    const values = NAMES.map((name) => [name, (name === "tree" ? tree : null) ?? this.get(name)]);
    return { ...Object.fromEntries(values), ...(this.view && { notation: this.view.tree.notation }) };
  }

  get session(): object | null {
    this.sync();
    return this.#guard(() => this.#core?.save()) ?? this.#saved;
  }

  set session(session: object | null) {
    if (session) this.#pending.push({ session });
  }

  /** Reads from the core. Undefined while it is not running. */
  ask<T>(question: (core: CoreWidget) => T): T | undefined {
    this.sync();
    return this.#guard(() => question(this.#loadedCore));
  }

  /** Hands the host's changes to the core, once that has started. */
  sync(): void {
    if (!hasStarted) return;
    if (!this.view && !this.#pending.length) this.#pending.push({ attributes: [] });
    for (const change of this.#pending.splice(0)) this.#take(this.#guard(() => this.#apply(change)));
  }

  /** Says whether the action changed anything. */
  dispatch(action: Action): boolean {
    this.sync();
    return this.#take(this.#guard(() => this.#loadedCore.dispatch(action), textIn(action)));
  }

  /** Frees the wasm memory. The widget is restored when it is next needed. */
  release(): void {
    this.#guard(() => {
      this.#saved = this.#core?.save() ?? this.#saved;
      this.#core?.free();
      this.#core = null;
    });
  }

  #pendingValue(name: Name): string | readonly unknown[] | null | undefined {
    for (const change of this.#pending.toReversed()) {
      if ("array" in change && name === "tree") return change.array;
      const attribute = "attributes" in change && change.attributes.findLast((it) => it.name === name);
      if (attribute) return attribute.text;
    }
    return undefined;
  }

  /** `newText` is what the work would have put into the box. */
  #guard<T>(work: () => T, newText?: string): T | undefined {
    try {
      return hasStarted && !this.#hasTrapped ? work() : undefined;
    } catch (error) {
      const trap = explainTrap(error, this.settings.lang);
      if (!trap) throw error;
      this.#hasTrapped = true;
      const text = this.#core?.text() ?? "";
      this.#storedTree ??= text;
      this.#listener.onTrap(trap.message, newText ?? text);
      return undefined;
    }
  }

  get #loadedCore(): CoreWidget {
    if (this.#core) return this.#core;
    const core = new CoreWidget(Math.random() * 2 ** 32);
    this.#core = core;
    const view = this.#saved && core.restore(this.#saved, false);
    // The attributes say all this already, in the host's own spelling.
    if (view) this.#take({ ...view, effects: { ...view.effects, written: [], writtenTree: null } });
    this.#saved = null;
    return core;
  }

  #apply(change: Change): View | undefined {
    const core = this.#loadedCore;
    const refuse = (): View | undefined => core.dispatch({ error: "too-large" });
    if ("action" in change) return core.dispatch(change.action);
    if ("session" in change) return core.restore(change.session, true);
    if ("array" in change)
      return change.array.length > MAX_TEXT ? refuse() : core.setArray(toNumbers(change.array));
    const { attributes } = change;
    if (attributes.some(({ text }) => text && text.length > MAX_TEXT)) return refuse();
    // An earlier change in the queue may have overwritten these attributes.
    for (const attribute of attributes) this.#listener.onText(attribute);
    const settings = attributes.filter(isSetting);
    const given = attributes.findLast(({ name }) => name === "tree");
    if (!given) return core.dispatch({ configure: { tree: null, settings } });
    const tree = given.text ?? DEFAULTS.tree;
    const freesFirst = (this.view?.tree.size ?? 0) > HUGE_TREE && tree !== core.givenTree();
    return core.configure(settings, toUtf8(tree), freesFirst);
  }

  #take(view: View | undefined): boolean {
    if (!view) return false;
    this.view = view;
    this.settings = view.settings ?? this.settings;
    const { written, writtenTree } = view.effects;
    if (writtenTree !== null) this.#listener.onText({ name: "tree", text: writtenTree });
    for (const setting of written) this.#listener.onText(setting);
    this.#listener.onView(view);
    return true;
  }
}
