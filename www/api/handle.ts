// An object in wasm memory, behind a public one.

import { explainTrap } from "../core/wasm.js";
import { wordsOfStart } from "../words/index.js";
import type { Lang } from "./types.js";

type Freeable = { free(): void };

/** Runtimes that lack `Symbol.dispose` get the one that `using` is compiled to look for. */
export const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** Takes a child out of its parent's set, once it has been collected. */
const onCollected = new FinalizationRegistry<() => void>((forget) => forget());

/** Runs work in the core. A trap, as when memory runs out, becomes an error with a code. */
export function guarded<T>(work: () => T, lang: Lang): T {
  try {
    return work();
  } catch (cause) {
    throw explainTrap(cause, lang) ?? cause;
  }
}

export class Handle<Core extends Freeable> {
  #core: Core | null;
  /** What stopped the core the last time that it trapped in this object. */
  #trap: Error | null = null;
  readonly #lang: Lang;
  readonly #parent: Handle<Freeable> | undefined;
  readonly #children = new Set<WeakRef<Freeable>>();

  constructor(core: Core, lang: Lang, parent?: Handle<Freeable>) {
    this.#core = core;
    this.#lang = lang;
    this.#parent = parent;
  }

  use<T>(work: (core: Core) => T): T {
    if (!this.#core) throw this.#freedError();
    try {
      return work(this.#core);
    } catch (error) {
      const trap = explainTrap(error, this.#lang);
      this.#trap = trap ?? this.#trap;
      // A trap in the middle of a change leaves the object locked, which the glue reports without a code.
      const hasCode = error instanceof Error && "code" in error;
      throw trap ?? (hasCode ? error : (this.#trap ?? error));
    }
  }

  /** A game or a search, which is freed with its tree. */
  child<Child extends Freeable>(make: (core: Core) => Child): Handle<Child> {
    const child = new Handle(this.use(make), this.#lang, this);
    const reference = new WeakRef(child);
    this.#children.add(reference);
    onCollected.register(child, this.#children.delete.bind(this.#children, reference));
    return child;
  }

  free(): void {
    for (const child of this.#children) child.deref()?.free();
    // The glue refuses to free what a trap has left borrowed.
    if (!this.#trap) this.#core?.free();
    this.#core = null;
  }

  #freedError(): Error {
    const words = wordsOfStart(this.#lang);
    const isTreeAlive = this.#parent !== undefined && this.#parent.#core !== null;
    return Object.assign(new Error(isTreeAlive ? words.gameFreed : words.treeFreed), { code: "freed" });
  }
}
