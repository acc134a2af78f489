// An object in wasm memory, behind a public one.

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
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    throw Object.assign(new Error(wordsOfStart(lang).crashed(cause.message), { cause }), { code: "no-wasm" });
  }
}

export class Handle<Core extends Freeable> {
  #core: Core | null;
  readonly #lang: Lang;
  readonly #parent: Handle<Freeable> | undefined;
  readonly #children = new Set<WeakRef<Freeable>>();

  constructor(core: Core, lang: Lang, parent?: Handle<Freeable>) {
    this.#core = core;
    this.#lang = lang;
    this.#parent = parent;
  }

  use<T>(work: (core: Core) => T): T {
    const core = this.#core;
    if (core) return guarded(() => work(core), this.#lang);
    const hasTree = this.#parent ? this.#parent.#core : null;
    const message = wordsOfStart(this.#lang)[hasTree ? "gameFreed" : "treeFreed"];
    throw Object.assign(new Error(message), { code: "freed" });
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
    this.#core?.free();
    this.#core = null;
  }
}
