// Undo and redo for whole trees.

import type { Notation } from "../../api/types.js";

export interface Version {
  text: string;
  notation: Notation | null;
  x: number | null;
}

const MOST_VERSIONS = 200;
/** Old versions of a huge tree go early, to bound the memory they hold. */
const MOST_CHARACTERS = 40_000_000;

export class History {
  readonly #past: Version[] = [];
  #future: Version[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Keeps the version that is about to be replaced. */
  record(version: Version): void {
    const past = this.#past;
    past.push(version);
    while (
      past.length > MOST_VERSIONS ||
      past.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS
    )
      past.shift();
    this.#future = [];
  }

  undo(current: Version): Version | undefined {
    if (this.canUndo) this.#future.push(current);
    return this.#past.pop();
  }

  redo(current: Version): Version | undefined {
    if (this.canRedo) this.#past.push(current);
    return this.#future.pop();
  }
}
