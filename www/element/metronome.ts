// Gives the ticks that a view asks for: for playing the steps, for slices of a search, and for a pause in typing.

import type { ReactiveControllerHost } from "lit";
import type { Timer } from "../core/generated/types.js";
import { nextTask } from "../core/slices.js";

export class Metronome {
  readonly #host: Element;
  readonly #tick: () => void;
  readonly #audience = new IntersectionObserver((entries) =>
    this.#wind(entries.at(-1)?.isIntersecting ?? false),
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
    this.#audience.disconnect();
    this.#wind(!timer?.needsAudience);
    if (timer?.needsAudience) this.#audience.observe(this.#host);
  }

  #wind(isOn: boolean): void {
    const timer = this.#timer;
    clearTimeout(this.#timeout);
    if (!timer || !isOn) return;
    if (timer.milliseconds) this.#timeout = window.setTimeout(this.#tick, timer.milliseconds);
    else void nextTask().then(() => this.#timer === timer && this.#tick());
  }
}
