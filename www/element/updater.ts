// Turns any number of requests into one update, and says when all is done.

export class Updater {
  readonly #getReady: () => Promise<void>;
  readonly #update: () => void;
  #last: Promise<void> = Promise.resolve();
  #isRequested = false;

  /** Requests made until `getReady` has resolved share one call of `update`. */
  constructor(getReady: () => Promise<void>, update: () => void) {
    this.#getReady = getReady;
    this.#update = update;
  }

  request(): void {
    if (this.#isRequested) return;
    this.#isRequested = true;
    this.#last = Promise.resolve()
      .then(this.#getReady)
      .then(() => {
        this.#isRequested = false;
        this.#update();
      });
  }

  /** Resolves after the requested update, and after any that it requests in turn. */
  async settled(): Promise<boolean> {
    do await this.#last;
    while (this.#isRequested);
    return true;
  }
}
