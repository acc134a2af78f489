// The reader's solution and its language. Every checker on the page shows this one, so none can lose it.

import type { Language } from "../../api/types.js";
import { guessCode, LANGUAGES } from "../../checker/languages/index.js";
import { stash, takeStashed } from "../stash.js";

class Draft extends EventTarget {
  code: Language = "python";
  /** Null while the box holds nothing of the reader's. */
  #solution: string | null = null;
  #guess: Language | undefined;

  constructor() {
    super();
    addEventListener("pagehide", () => this.#solution && stash("solution", [this.#solution, this.code]));
    const stashed = takeStashed<[solution: string, Language]>("solution");
    if (!stashed) return;
    [this.#solution, this.code] = stashed;
    this.#guess = guessCode(this.text);
  }

  get text(): string {
    return this.#solution ?? LANGUAGES[this.code].starter;
  }

  /** The language follows the text, but the reader's choice stands until the text looks like another. */
  write(text: string): void {
    const guess = guessCode(text);
    if (guess && guess !== this.#guess) this.code = guess;
    this.#guess = guess;
    this.#solution = text === LANGUAGES[this.code].starter ? null : text;
    this.dispatchEvent(new Event("change"));
  }

  choose(code: Language): void {
    this.code = code;
    if (!this.#solution?.trim()) {
      this.#solution = null;
      this.#guess = code;
    }
    this.dispatchEvent(new Event("change"));
  }

  /** The language that the rest of the page shows. It counts until there is a solution. */
  suggest(code: Language): void {
    if (this.#solution === null) this.choose(code);
  }
}

export const draft = new Draft();
