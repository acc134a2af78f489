// One reader at one widget: what they do goes in here, and comes out as state, pictures and events.

import type { Action, Attention } from "../api/figure.js";
import type { Reading } from "../api/reading.js";
import type { Report } from "../api/report.js";
import type { FullState, State } from "../api/types.js";
import { Busy } from "./busy.js";
import { Editor } from "./editor/editor.js";
import type { Model } from "./model.js";
import { Runner } from "./runner.js";
import { Stage } from "./stage/stage.js";
import { ThemeProbe } from "./theme.js";

export class Session {
  attention: Attention = { cursor: null, hovered: null, hinted: null, isEditing: false };
  report: Report | null = null;
  /** Why the reader's last action was refused, until the state changes. */
  refusal: string | null = null;
  /** Whether the idea of a hint is showing. Its node is `attention.hinted`. */
  showsIdea = false;
  /** The games that undo left, the latest last. */
  undone: State[] = [];
  /** What a screen reader was last told. */
  announcement = "";

  readonly busy: Busy;
  readonly probe: ThemeProbe;
  readonly editor = new Editor(this);
  readonly runner = new Runner(this);
  readonly stage = new Stage(this);

  #prepared: FullState | null = null;
  #readerActed = false;
  #mustAnnounce = false;
  #hadFocus = false;

  /** `refresh` asks for an update. */
  constructor(
    readonly root: ShadowRoot,
    readonly model: Model,
    readonly refresh: () => void,
  ) {
    this.busy = new Busy(root);
    this.probe = new ThemeProbe(root.host, refresh);
  }

  get theme(): "light" | "dark" {
    const { theme } = this.model.state;
    return theme === "auto" ? this.probe.theme : theme;
  }

  /** The number of nodes. */
  get size(): number {
    return this.model.loaded?.reading.facts.size ?? 0;
  }

  attend(patch: Partial<Attention>): void {
    const names = Object.keys(patch) as (keyof Attention)[];
    if (names.every((name) => patch[name] === this.attention[name])) return;
    this.attention = { ...this.attention, ...patch };
    this.refresh();
  }

  /** The reader changes the state. */
  change(patch: State): void {
    this.model.change(patch);
    this.#acted();
  }

  /** The reader does something that the rules have a say in. `undone` is what redo may then bring back. */
  act(action: Action, node?: number, undone: State[] = []): void {
    const { mode, predict } = this.model.shown;
    // A game is replayed whole, so only a game takes time that grows with the tree.
    this.busy.during(mode === "play" || predict ? this.size : 0, () => {
      const refusal = this.model.act(action, node);
      if (refusal) this.refuse(refusal.message);
      else this.#acted(undone);
    });
  }

  /** The reader brings another tree. */
  adopt(reading: Reading, x: number | null): void {
    this.model.adopt(reading, x);
    this.#acted();
  }

  undo(): void {
    const { x, y, moves } = this.model.state;
    this.act("undo", 0, [...this.undone, { x, y, moves }]);
  }

  redo(): void {
    this.model.change(this.undone.pop() ?? {});
    this.#acted(this.undone);
  }

  /** Tells the reader, on screen and aloud, why nothing happened. */
  refuse(reason: string): void {
    this.refusal = reason;
    this.announce(reason);
  }

  /** Tells a screen reader. Without a text, it hears the report of the next update. */
  announce(text?: string): void {
    if (text === undefined) this.#mustAnnounce = true;
    // A live region stays silent unless its text changes.
    else this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.refresh();
  }

  /** Brings everything up to date, just before drawing. */
  prepare(): void {
    const { model } = this;
    model.sync();
    this.probe.check();
    if (model.shown !== this.#prepared) this.#forgetOldState();
    this.editor.follow();
    model.loaded?.figure.attend(this.attention);
    this.report = model.loaded?.figure.report() ?? null;
    if (this.#mustAnnounce && this.report) this.announce(spoken(this.report));
    this.#mustAnnounce = false;
    this.#hadFocus = Boolean(this.root.activeElement);
  }

  /** Draws the picture and tells the host, once the rest has been rendered. */
  finish(): void {
    const readerActed = this.#readerActed;
    this.#readerActed = false;
    this.busy.hide();
    this.stage.draw(readerActed);
    // The control that was just used may be gone.
    if (this.#hadFocus && !this.root.activeElement) this.stage.focus();
    if (readerActed) {
      const detail = this.model.canonical;
      this.root.host.dispatchEvent(new CustomEvent("statechange", { detail, bubbles: true, composed: true }));
    }
  }

  /** Stops all activity and gives back the wasm memory. */
  release(): void {
    this.runner.stop();
    this.stage.release();
    this.model.release();
  }

  #acted(undone: State[] = []): void {
    this.#readerActed = true;
    this.undone = undone;
    this.refusal = null;
    this.attention = { ...this.attention, hovered: null };
    this.announce();
  }

  #forgetOldState(): void {
    const { shown } = this.model;
    if (!this.#readerActed) [this.undone, this.announcement] = [[], ""];
    const isEditing =
      this.attention.isEditing && this.editor.isOffered && shown.mode === "regions" && !shown.predict;
    this.attention = { ...this.attention, hovered: null, hinted: null, isEditing };
    this.refusal = null;
    this.showsIdea = false;
    this.runner.follow(this.#prepared, shown);
    this.#prepared = shown;
  }
}

function spoken({ headline, detail, answer, panel }: Report): string {
  const sentences =
    panel.kind === "play" ? [detail, headline] : panel.kind === "steps" ? [headline] : [headline, detail];
  return [...sentences, answer ?? ""].join(" ").trim();
}
