// The browser's history, written no faster than browsers allow, and always to the end.

import { stash, takeStashed } from "./stash.js";

/** Safari 16.4 refuses more than 100 writes in 30 s. A burst and this pace come to 95. */
const BURST = 20;
const PACE = 400;
/** How long a refused or costly write waits. */
const DELAY = 500;

export interface Draft<Entry> {
  /** Null for one that is too large to keep. */
  entry: Entry | null;
  /** Undefined leaves the address as it is. */
  fragment: string | undefined;
}

export class HistoryWriter<Entry> {
  /** What there is to write. It is asked at the last moment, so a run of changes costs one answer. */
  readonly #draft: (hasRoom: boolean) => Draft<Entry>;
  /** The present entry, however large. */
  readonly #entry: () => Entry;
  /** Entries that were left before they were written, or that cannot be. */
  readonly #unwritten = new Map<number, Entry>();
  #id = 0;
  #isWritten = false;
  #isNew = false;
  #timer = 0;
  /** When the writes so far would have ended, had they all kept the pace. */
  #paidUntil = 0;

  constructor(draft: (hasRoom: boolean) => Draft<Entry>, entry: () => Entry) {
    this.#draft = draft;
    this.#entry = entry;
    // By now it is too late for the history.
    addEventListener("pagehide", () => this.#timer && stash("unwritten", [this.#id, this.#entry()]));
    const stashed = takeStashed<[id: number, Entry]>("unwritten");
    if (stashed) this.#unwritten.set(...stashed);
  }

  /** Whether the browser's present entry, and so its address, is older than the one that `arrive` will give. */
  get isBehind(): boolean {
    return this.#unwritten.has(history.state?.id);
  }

  /** Moves on to wherever the browser now is, and gives the entry that it has there, if any. */
  arrive(): Entry | null {
    if (this.#id) this.#leave();
    const { id = Math.random(), entry = null } = (history.state ?? {}) as { id?: number; entry?: Entry };
    const found = this.#unwritten.get(id) ?? entry;
    this.#unwritten.delete(id);
    this.#id = id;
    return found;
  }

  /** Ends the present entry as it is now. The next write begins a new one. */
  endEntry(): void {
    this.flush();
    this.#leave();
    this.#isNew = true;
  }

  write({ isNew = false, canWait = false } = {}): void {
    this.#isNew ||= isNew;
    this.#isWritten = false;
    const wait = canWait ? DELAY : this.#paidUntil - performance.now() - BURST * PACE;
    this.#postpone(wait);
    if (wait <= 0) this.flush();
  }

  /** Writes now what is waiting. */
  flush(): void {
    if (this.#timer) this.#commit(true);
  }

  #commit(hasRoom: boolean): void {
    this.#cancel();
    this.#paidUntil = Math.max(this.#paidUntil, performance.now()) + PACE;
    const { entry, fragment = location.hash } = this.#draft(hasRoom);
    const id = this.#isNew ? Math.random() : this.#id;
    const stamp = Math.random();
    const address = location.href.split("#")[0] + fragment;
    try {
      history[this.#isNew ? "pushState" : "replaceState"]({ id, stamp, entry }, "", address);
    } catch (error) {
      if (hasRoom && (error as Error).name === "QuotaExceededError") {
        this.#commit(false);
        return;
      }
    }
    // Only the stamp tells of every refusal, since Chromium's are silent.
    if (history.state?.stamp !== stamp) {
      this.#postpone(4 * DELAY);
      return;
    }
    this.#id = id;
    this.#isNew = false;
    this.#isWritten = entry !== null;
  }

  #leave(): void {
    if (!this.#isWritten) this.#unwritten.set(this.#id, this.#entry());
    this.#cancel();
    this.#isNew = false;
  }

  #postpone(wait: number): void {
    this.#cancel();
    this.#timer = window.setTimeout(() => this.flush(), wait);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
