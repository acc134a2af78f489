// The two things that go on by themselves: stepping through the trace, and the brute-force search.

import { nextTask } from "../api/slices.js";
import type { FullState } from "../api/types.js";
import type { Session } from "./session.js";

const STEP_MS = 900;
const PROGRESS_MS = 100;

export class Runner {
  speed = 1;
  readonly #session: Session;
  /** Stands for the run under way, so that a loop can tell when it is no longer wanted. */
  #run: object | null = null;
  #timer = 0;
  #watcher: IntersectionObserver | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  get isRunning(): boolean {
    return this.#run !== null;
  }

  stop(): void {
    if (!this.#run) return;
    this.#run = null;
    clearTimeout(this.#timer);
    this.#watcher?.disconnect();
    this.#session.refresh();
  }

  /** Stops when the state is no longer the one that the run began in. */
  follow(before: FullState | null, now: FullState): void {
    if ((["tree", "x", "mode", "predict"] as const).some((name) => before?.[name] !== now[name])) this.stop();
  }

  /** Steps to the end, waiting whenever the widget is off screen. */
  playSteps(last: number): void {
    const session = this.#session;
    const advance = (): void => {
      const step = session.model.state.step + 1;
      if (step >= last) this.stop();
      else this.#timer = window.setTimeout(advance, STEP_MS / this.speed);
      session.change({ step: Math.min(step, last) });
    };
    this.stop();
    this.#run = {};
    if (session.model.state.step >= last) session.change({ step: 0 });
    this.#watcher = new IntersectionObserver((entries) => {
      clearTimeout(this.#timer);
      if (entries.at(-1)?.isIntersecting) this.#timer = window.setTimeout(advance, STEP_MS / this.speed / 2);
    });
    this.#watcher.observe(session.root.host);
    session.refresh();
  }

  async search(): Promise<void> {
    const run = {};
    this.#run = run;
    let shownAt = 0;
    while (this.#run === run) {
      if (this.#session.model.loaded?.figure.search() ?? true) {
        this.stop();
        this.#session.announce();
      } else if (performance.now() - shownAt > PROGRESS_MS) {
        shownAt = performance.now();
        this.#session.refresh();
      }
      await nextTask();
    }
  }
}
