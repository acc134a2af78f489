// An object in wasm memory, behind a public one.

import type { Setting } from "../core/generated/types.js";
import { apiError, guarded } from "../core/wasm.js";

type Freeable = { free(): void };

/** Runtimes that lack `Symbol.dispose` get the one that `using` is compiled to look for. */
export const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** Takes a child out of its parent's set, once it has been collected. */
const onCollected = new FinalizationRegistry<() => void>((forget) => forget());

export class Handle<Core extends Freeable> {
  #core: Core | null;
  readonly #given: Setting[];
  readonly #parent: Handle<Freeable> | undefined;
  readonly #children = new Set<WeakRef<Freeable>>();

  constructor(core: Core, given: Setting[], parent?: Handle<Freeable>) {
    this.#core = core;
    this.#given = given;
    this.#parent = parent;
  }

  use<T>(work: (core: Core) => T): T {
    const core = this.#core;
    if (core) return guarded(() => work(core), this.#given);
    const hasTree = this.#parent ? this.#parent.#core : null;
    throw apiError(hasTree ? "gameFreed" : "treeFreed", this.#given);
  }

  /** A game or a search, which is freed with its tree. */
  child<Child extends Freeable>(make: (core: Core) => Child): Handle<Child> {
    const child = new Handle(this.use(make), this.#given, this);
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
