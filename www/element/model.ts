// One widget's state, kept in step with the core. There is no DOM in here.

import { attempt, failure, isFailure } from "../api/errors.js";
import { type Action, Figure } from "../api/figure.js";
import { Reading } from "../api/reading.js";
import { DEFAULTS, type Name, readState, type Texts, writeValue } from "../api/state.js";
import type { FullState, GameError, Solution, State } from "../api/types.js";

export interface Loaded {
  reading: Reading;
  figure: Figure;
}

/** What stops making sense when the host changes a name, unless the host set that too. */
const DEPENDENTS: { [name in Name]?: Name[] } = {
  tree: ["notation", "y", "moves", "step"],
  x: ["y", "moves"],
  y: ["moves"],
};

export class Model {
  /** The last tree that could be read. */
  loaded: Loaded | null = null;
  /** What the figure shows, which falls short of the state where that is wrong. */
  shown: FullState = DEFAULTS;
  solution: Solution | null = null;
  /** Why the `tree` text could not be read. */
  treeProblem: GameError | null = null;
  /** What is wrong with the rest of the state. */
  stateProblem: GameError | null = null;

  readonly #texts: Texts = {};
  readonly #setByReader = new Set<Name>();
  readonly #onWrite: (name: Name, text: string | undefined) => void;
  #parsed: ReturnType<typeof readState> | null = null;
  #lastGood: Pick<FullState, "tree" | "notation"> | null = null;
  #mustRead = true;
  #mustApply = true;

  /** `onWrite` hears of every text that changes. */
  constructor(onWrite: (name: Name, text: string | undefined) => void) {
    this.#onWrite = onWrite;
  }

  get state(): FullState {
    this.#parsed ??= readState(this.#texts);
    const { state } = this.#parsed;
    const textIsRead = !this.#mustRead && !this.treeProblem;
    return { ...state, x: state.x ?? (textIsRead ? this.loaded?.reading.facts.x : null) ?? null };
  }

  /** The state as links and snippets store it. */
  get canonical(): FullState {
    const reading = this.#mustRead || this.treeProblem ? null : this.loaded?.reading;
    return { ...this.state, moves: [...this.state.moves], ...(reading && storedForm(reading)) };
  }

  /** How much text the next `sync` has to read. */
  get backlog(): number {
    const { tree = "", moves = "" } = this.#texts;
    return this.#mustRead ? tree.length : this.#mustApply ? moves.length : 0;
  }

  /** A change by the host page. */
  set(name: Name, text: string | undefined): void {
    this.#setByReader.delete(name);
    if (!this.#write(name, text)) return;
    for (const stale of DEPENDENTS[name] ?? []) {
      if (this.#setByReader.delete(stale)) this.#write(stale, undefined);
    }
  }

  /** The same through a property. */
  setValue(name: Name, value: State[Name]): void {
    const text = writeValue(name, value);
    if (text === this.#texts[name] && name === "tree") return;
    this.set(name, text);
    // A lone -1 is a value in an array, but could be a gap once the array is text.
    if (name === "tree" && Array.isArray(value) && value.includes(-1) && !this.#texts.notation) {
      this.change({ notation: "level-order" });
    }
  }

  /** A change by the reader. */
  change(patch: State): void {
    for (const name of Object.keys(patch) as Name[]) {
      const text = writeValue(name, patch[name]);
      const isDefault = name !== "tree" && text === writeValue(name, DEFAULTS[name]);
      if (this.#write(name, isDefault ? undefined : text)) this.#setByReader.add(name);
    }
  }

  /** Makes the reader's own tree the state's, and starts over on it. */
  adopt(reading: Reading, x: number | null): void {
    this.change({ ...storedForm(reading), x, y: null, moves: null, step: null });
    this.#load(reading);
  }

  /** Does what the reader did, or says why the rules forbid it. */
  act(action: Action, node?: number): GameError | null {
    this.sync();
    const refusal = attempt(() => this.loaded?.figure.act(action, node));
    if (refusal) return refusal;
    this.#takePosition();
    return null;
  }

  /** Brings the core up to date. The wasm must have started. */
  sync(): void {
    if (this.#mustRead) this.#read();
    if (this.#mustApply) this.#apply();
    this.#mustApply = false;
  }

  /** Gives back the wasm memory. The next `sync` reads the state again. */
  release(): void {
    this.loaded?.figure.free();
    this.loaded?.reading.free();
    this.loaded = null;
    this.#mustRead = true;
  }

  #write(name: Name, text: string | undefined): boolean {
    if (this.#texts[name] === text) return false;
    this.#texts[name] = text;
    this.#parsed = null;
    this.#mustRead ||= name === "tree" || name === "notation";
    this.#mustApply ||= name !== "code" && name !== "theme";
    this.#onWrite(name, text);
    return true;
  }

  #read(): void {
    const { tree, notation, x } = this.state;
    // The old tree goes first, so that memory never holds two large ones.
    this.release();
    const reading = attempt(() => Reading.of(tree, { notation }));
    this.#mustRead = false;
    this.#mustApply = true;
    if (isFailure(reading)) {
      this.treeProblem = reading;
      this.loaded = this.#lastGood && laidOut(Reading.of(this.#lastGood.tree, this.#lastGood));
      return;
    }
    const readersXIsStale = x !== null && (reading.facts.x !== null || !reading.core.has(x));
    if (this.#setByReader.has("x") && readersXIsStale) this.change({ x: null });
    this.#load(reading);
  }

  #load(reading: Reading): void {
    this.release();
    this.loaded = laidOut(reading);
    this.#lastGood = this.state;
    this.treeProblem = null;
    this.#mustRead = false;
    this.#mustApply = true;
  }

  /** Shows as much of the state as fits the tree. */
  #apply(): void {
    const state = this.state;
    this.stateProblem = this.#parsed?.problem ?? null;
    this.shown = state;
    const retreats: [blamed: string, Partial<FullState>][] = [
      ["", {}],
      [state.mode === "steps" ? "step" : "moves", { moves: [], step: 0 }],
      ["y", { y: null }],
      ["x", { x: null }],
    ];
    let refusal: GameError | undefined;
    for (const [blamed, retreat] of retreats) {
      this.shown = { ...this.shown, ...retreat };
      const earlier = refusal;
      refusal = attempt(() => void this.loaded?.figure.set(this.shown));
      if (refusal) continue;
      if (earlier) this.stateProblem ??= failure(earlier.code, `${blamed}: ${earlier.message}`);
      else if (state.mode === "play" && !this.treeProblem && !this.stateProblem) this.#takePosition();
      break;
    }
    const x = this.loaded?.figure.position().x ?? null;
    this.solution = x === null ? null : (this.loaded?.reading.solve(x) ?? null);
  }

  #takePosition(): void {
    if (!this.loaded) return;
    const position = this.loaded.figure.position();
    // Without an x of its own, the state would fall back on the one that the text names.
    if (position.x === null && this.loaded.reading.facts.x !== null)
      this.change(storedForm(this.loaded.reading));
    this.change(position);
    this.shown = { ...this.shown, ...position };
  }
}

function laidOut(reading: Reading): Loaded {
  return { reading, figure: new Figure(reading) };
}

function storedForm(reading: Reading): Pick<FullState, "tree" | "notation"> {
  return { tree: reading.text, notation: reading.facts.needsNotation ? "level-order" : null };
}
