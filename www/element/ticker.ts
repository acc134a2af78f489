// Gives the ticks that a view asks for: for playing the steps, for slices of a search, and for a pause in typing.

import type { ReactiveControllerHost } from "lit";
import type { Timer } from "../core/generated/types.js";
import { nextTask } from "../core/slices.js";

export class Ticker {
  readonly #host: Element;
  readonly #tick: () => void;
  readonly #visibility = new IntersectionObserver((entries) =>
    this.#schedule(entries.at(-1)?.isIntersecting ?? false),
  );
  #timer: Timer | null = null;
  #timeout = 0;

  constructor(host: Element & ReactiveControllerHost, tick: () => void) {
    this.#host = host;
    this.#tick = tick;
    host.addController({ hostDisconnected: () => this.follow(null) });
  }

  follow(wanted: Timer | null): void {
    const timer = this.#host.isConnected ? wanted : null;
    if (timer?.id === this.#timer?.id) return;
    this.#timer = timer;
    this.#visibility.disconnect();
    this.#schedule(!timer?.onlyWhenVisible);
    if (timer?.onlyWhenVisible) this.#visibility.observe(this.#host);
  }

  #schedule(isOn: boolean): void {
    const timer = this.#timer;
    clearTimeout(this.#timeout);
    if (!timer || !isOn) return;
    if (timer.milliseconds) this.#timeout = window.setTimeout(this.#tick, timer.milliseconds);
    else void nextTask().then(() => this.#timer === timer && this.#tick());
  }
}
