// The reader's own trees: typed, pasted, opened, generated or edited on the picture.

import { attempt, failure, isFailure } from "../../api/errors.js";
import { decodeText } from "../../api/files.js";
import {
  type Edit,
  MAX_NODES,
  MAX_TEXT,
  type Mend,
  Reading,
  type ReadOptions,
  type Shape,
  tooLarge,
} from "../../api/reading.js";
import { hasControl } from "../../api/state.js";
import type { GameError, Notation } from "../../api/types.js";
import { CHARACTERS_PER_NODE, SLOW_NODES } from "../busy.js";
import type { Session } from "../session.js";
import { WORDS } from "../words.js";
import { History, type Version } from "./history.js";

/** A mistake at the caret may be a word half typed, so it waits this long. */
const PATIENCE_MS = 1500;

type Given = Partial<Version> & { isRecorded?: boolean };

export class Editor {
  /** The text as the reader gave it. The state holds the same tree in canonical form. */
  text = "";
  /** The notation that the text is read in, where one was chosen. */
  notation: Notation | null = null;
  problem: GameError | null = null;
  showsGenerator = false;
  recipe: { shape: Shape; size: number } = { shape: "random", size: 21 };
  readonly history = new History();

  readonly #session: Session;
  /** The state's tree and notation when the text last matched them. */
  #followed: [string, Notation | null] | null = null;
  #good: Omit<Version, "x"> = { text: "", notation: null };
  /** What ending the quiz brings back, until any other text takes the puzzle's place. */
  #beforeQuiz: Version | undefined;
  #isTyping = false;
  #timer = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  get isOffered(): boolean {
    return hasControl(this.#session.model.state.controls, "edit");
  }

  /** Takes over the state's tree when someone else has changed it. */
  follow(): void {
    const { model } = this.#session;
    const { tree, notation } = model.state;
    if (this.#followed?.[0] === tree && this.#followed[1] === notation) return;
    this.#followed = [tree, notation];
    this.#settle(tree, notation, model.treeProblem);
  }

  /** One keystroke's worth of change. `caret` is where it happened. */
  type(text: string, caret: number): void {
    const notation = text.trim() ? this.notation : null;
    const reading = attempt(() => Reading.of(text, { notation, draft: true }));
    if (isFailure(reading)) {
      const isUnfinished = reading.code === "empty";
      const isBehindCaret = (reading.end ?? 0) < caret - 1 && !isUnfinished;
      this.#settle(text, notation, isBehindCaret && this.problem ? reading : null, false);
      const complain = (): void => this.#settle(text, notation, reading);
      if (!isUnfinished) this.#timer = window.setTimeout(complain, PATIENCE_MS);
    } else {
      this.#accept(reading, { text, notation, isRecorded: !this.#isTyping });
      this.#isTyping = true;
    }
  }

  /** The reader has left the text box, so the text must now be whole. */
  finishTyping(): void {
    if (!this.#session.model.loaded && !this.text) return;
    this.#isTyping = false;
    const reading = attempt(() => Reading.of(this.text, { notation: this.notation }));
    if (isFailure(reading)) this.#settle(this.text, this.notation, reading);
    else reading.free();
  }

  /** A whole new text, pasted or opened. */
  enter(text: string, notation: Notation | null = null): void {
    this.#read(text, { notation }, { text, notation });
  }

  mend(mend: Mend): void {
    if (mend === "renumber")
      this.#read(this.text, { notation: this.notation, renumber: true, draft: true }, {});
    else this.enter(this.text, mend);
  }

  async open(file: File | undefined): Promise<void> {
    if (!file) return;
    // UTF-16 takes two bytes for what the limit counts as one.
    if (file.size > 2 * MAX_TEXT) return this.#complain(tooLarge(0).message);
    const bytes = await file.arrayBuffer().catch(() => null);
    return bytes ? this.enter(decodeText(new Uint8Array(bytes))) : this.#complain(WORDS.editor.unreadable);
  }

  dragged(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void this.open(event.dataTransfer.files[0]);
  }

  generate(): void {
    const { shape, size } = this.recipe;
    this.#replace(size, () => {
      const reading = Reading.generate(shape, size);
      if (reading) this.#accept(reading, {});
      else this.#complain(WORDS.editor.badSize(MAX_NODES));
    });
  }

  puzzle(): void {
    const beforeQuiz = this.#session.model.shown.predict ? this.#beforeQuiz : this.#version;
    this.#accept(Reading.puzzle(), {});
    this.#beforeQuiz = beforeQuiz;
    this.#session.change({ predict: true });
  }

  endQuiz(): void {
    this.#session.change({ predict: false, y: null });
    this.#restore(this.#beforeQuiz);
  }

  edit(edit: Edit, node: number): void {
    const session = this.#session;
    session.busy.during(session.size, () => {
      const old = session.model.loaded?.reading;
      const reading = old?.edited(edit, node);
      if (!old || !reading) return session.refresh();
      const { x } = session.model.shown;
      // What is removed hands the cursor, and x, to its parent.
      const cursor = edit === "remove" ? old.neighbours(node).parent : node;
      this.#accept(reading, { x: x === null || reading.core.has(x) ? x : cursor });
      session.attend({ cursor });
    });
  }

  undo(): void {
    this.#restore(this.history.undo(this.#version));
  }

  redo(): void {
    this.#restore(this.history.redo(this.#version));
  }

  get #version(): Version {
    return { ...this.#good, x: this.#session.model.shown.x };
  }

  #restore(version: Version | undefined): void {
    if (version) this.#read(version.text, { ...version, draft: true }, { ...version, isRecorded: false });
  }

  #read(text: string, options: ReadOptions, given: Given): void {
    this.#replace(text.length / CHARACTERS_PER_NODE, () => {
      const reading = attempt(() => Reading.of(text, options));
      if (isFailure(reading)) this.#settle(text, options.notation, reading);
      else this.#accept(reading, given);
    });
  }

  /** Without a text of the reader's, the tree is written out. Without an x, the text's or the old one is used. */
  #accept(reading: Reading, given: Given): void {
    const { model } = this.#session;
    if (given.isRecorded !== false && this.#good.text) this.history.record(this.#version);
    const oldX = model.state.x;
    const keepsX =
      oldX !== null && reading.core.has(oldX) && !reading.facts.notes.some(({ code }) => code === "x-absent");
    this.#session.adopt(
      reading,
      given.x !== undefined ? given.x : (reading.facts.x ?? (keepsX ? oldX : null)),
    );
    const { tree, notation } = model.state;
    this.#followed = [tree, notation];
    this.#isTyping = false;
    if (given.text === undefined) this.#settle(tree, notation, null);
    else this.#settle(given.text, given.notation ?? null, null);
  }

  #settle(text: string, notation: Notation | null, problem: GameError | null, isGood = !problem): void {
    clearTimeout(this.#timer);
    this.text = text;
    this.notation = notation;
    this.problem = problem;
    if (isGood) this.#good = { text, notation };
    this.#beforeQuiz = undefined;
    this.#session.refresh();
  }

  #complain(message: string): void {
    this.#settle(this.text, this.notation, failure("bad-state", message));
  }

  /** A large tree gets a sign of work, and the old one's memory. Should it be refused, the old one is read again. */
  #replace(nodes: number, work: () => void): void {
    this.#session.busy.during(nodes, () => {
      if (nodes > SLOW_NODES) this.#session.model.release();
      work();
    });
  }
}
