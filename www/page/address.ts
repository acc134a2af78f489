// Keeps the browser's history and the main widget in step. The address holds the state, for others;
// the history entry holds all of the reader's work, for reload and Back.

import type { FullState, Lang, Theme } from "../api/types.js";
import type { DetourKind } from "../core/generated/types.js";
import { SETTINGS, toAttributes } from "../core/settings.js";
import { langOf } from "../words/index.js";
import { type Draft, HistoryWriter } from "./history-writer.js";
import { pageLang, showLang } from "./language.js";
import { lessonAt, lessonTexts } from "./lessons.js";
import { isCut, type LinkTexts, OPENING, readLink, showTexts } from "./link.js";
import { pageLink } from "./page-link.js";
import { type MainWidget, press } from "./widget.js";

/** In characters. Firefox keeps 16 MiB in an entry, and WebKit 64 MiB in all of them. */
const LARGEST_ENTRY = 4_000_000;
/** From this many characters on, a write is left until the reader pauses. */
const COSTLY_TREE = 200_000;

/** Where the reader is, beyond what the widget knows. */
export interface Place {
  lesson?: string;
  /** How far the page was scrolled when the reader left their own work for a link. */
  homeScroll?: number;
  isTooLarge?: boolean;
  /** The link that led here did not arrive whole. */
  isCut?: boolean;
}

/** A change in one of these begins a new history entry. */
type Summary = Pick<FullState, "tree" | "mode" | "x"> & { detour: DetourKind | null };

export interface Entry {
  place: Place;
  session: object | null;
  lang: Lang;
  theme: Theme;
}

export class Address {
  place: Place = {};

  readonly #widget: MainWidget;
  readonly #onChange: () => void;
  readonly history = new HistoryWriter<Entry>(this.#draft.bind(this), this.#entry.bind(this));
  #last: Summary | null = null;
  /** What the newest history entry was made for. A run of changes of one kind shares an entry. */
  #entryKind = "";
  #isTyping = false;
  /** An anchor, or a link as it was typed, stays in the address until the reader does something. */
  #keepsAddress = true;

  /** `onChange` hears of every new state or place, whichever side it came from. */
  constructor(widget: MainWidget, onChange: () => void) {
    this.#widget = widget;
    this.#onChange = onChange;
    widget.addEventListener("statechange", () => this.save());
    widget.addEventListener("input", (event) => this.#onInput(event), true);
    // These can leave a text in the box that is no tree, and so no new state.
    for (const type of ["paste", "drop", "change", "click", "keyup"])
      widget.addEventListener(type, () => this.history.write({ canWait: true }), true);
    // What was typed belongs to this entry, and the click that follows may begin another.
    widget.shadowRoot?.addEventListener("focusout", ({ target }) => {
      if ((target as Element).matches("input, textarea")) this.history.flush();
    });
    addEventListener("popstate", () => this.#arrive());
  }

  /** Opens what the browser holds, as the page loads. */
  start(): void {
    this.#keepsAddress = !this.history.isBehind;
    const entry = this.history.arrive();
    // The reader may have gone to an anchor while the page was loading.
    const link = readLink(location.hash) ? location.hash : (document.documentElement.dataset.link ?? "");
    this.#open(readLink(link) ?? OPENING);
    this.place.isCut = isCut(link);
    if (entry?.session) this.#restore(entry);
    this.#onChange();
    void this.#widget.updateComplete.then(() => {
      this.#last = this.#summary;
      this.#onChange();
      // Back needs this first entry too, but the first picture need not wait for it.
      requestAnimationFrame(() => setTimeout(() => this.history.write()));
    });
  }

  /** After a change by the reader. */
  save(): void {
    const now = this.#summary;
    const names = ["detour", "tree", "mode", "x"] as const;
    const changed = this.#isTyping ? "tree" : names.find((name) => now[name] !== this.#last?.[name]);
    const isNew =
      changed !== undefined && (changed !== this.#entryKind || changed === "mode" || changed === "detour");
    if (now.detour !== "link") this.place = { isTooLarge: this.place.isTooLarge };
    this.#entryKind = changed ?? this.#entryKind;
    this.#last = now;
    this.#keepsAddress = false;
    // Back could not reopen an entry that was too large, so none is left behind.
    this.history.write({ isNew: isNew && !this.place.isTooLarge, canWait: now.tree.length > COSTLY_TREE });
    this.#onChange();
  }

  /** Takes a detour. */
  follow(texts: LinkTexts): void {
    this.history.endEntry();
    this.#visit(texts, this.#homeScroll);
    this.#finishNavigation(false);
  }

  goHome(): void {
    this.history.endEntry();
    this.#endDetour();
    this.#finishNavigation(false);
  }

  /** Goes on from a lesson to the quiz, in the same detour. */
  startQuiz(): void {
    this.history.endEntry();
    // A lesson's figure is fixed, and the reader's own may be in a mode without the quiz.
    this.#visit(OPENING, this.#homeScroll);
    press(this.#widget, "quiz");
    this.#finishNavigation(false);
  }

  #endDetour(): void {
    press(this.#widget, "return");
    this.place = {};
  }

  /** After Back, Forward, an anchor or a typed link. The theme and the language stay as they are. */
  #arrive(): void {
    const entry = this.history.arrive();
    const texts = readLink(location.hash);
    const { theme } = this.#widget;
    if (entry?.session) {
      // The fragment goes first, so that it is what remains if the session cannot be used.
      if (texts) this.#open({ ...texts, lang: undefined });
      this.#restore(entry);
      this.#widget.theme = theme;
    } else if (texts) {
      this.#visit(texts, this.#homeScroll);
      this.place.isCut = isCut(location.hash);
    } else if (this.place.lesson) {
      // The anchor is in the article, which a lesson hides.
      const anchor = document.getElementById(location.hash.slice(1));
      this.#endDetour();
      void this.#widget.updateComplete.then(() => anchor?.scrollIntoView());
    }
    this.#finishNavigation(!entry || !texts);
  }

  get #homeScroll(): number | undefined {
    return this.#widget.detour === "link" ? this.place.homeScroll : scrollY;
  }

  get #summary(): Summary {
    const { tree, mode, x } = this.#widget.state;
    return { tree, mode, x, detour: this.#widget.detour };
  }

  /** Opens a link as the reader's own work. A lesson, or a link that hides part of the page, is a detour from it. */
  #open(texts: LinkTexts): void {
    const figure = SETTINGS.filter(({ name, isFigure }) => isFigure && name in texts);
    const own = { ...texts };
    for (const { name } of figure) delete own[name];
    const lesson = lessonTexts(texts.lesson);
    if (texts.lang) showLang(langOf(texts.lang));
    showTexts(this.#widget, { ...(lesson ? { ...OPENING, theme: own.theme } : own), controls: "all" });
    this.place = {};
    if (lesson || figure.length) this.#visit(texts);
  }

  #visit(texts: LinkTexts, homeScroll?: number): void {
    const lesson = lessonTexts(texts.lesson);
    if (texts.lang) showLang(langOf(texts.lang));
    const all = { controls: "all", ...(texts.tree === undefined && lesson), ...texts, lang: null };
    this.#widget.act({ visit: toAttributes(all) });
    if (lessonAt(texts.lesson)?.task === "count") this.#widget.act("askCounts");
    this.place = { lesson: lesson && texts.lesson, homeScroll };
  }

  #restore({ place, session }: Entry): void {
    this.place = { ...place };
    this.#widget.session = session;
  }

  #finishNavigation(keepsAddress: boolean): void {
    this.#entryKind = "";
    this.#last = this.#summary;
    this.#keepsAddress = keepsAddress;
    this.history.write();
    this.#onChange();
  }

  /** Typing counts as a change of tree from the first key, so that Back finds the old text whole. */
  #onInput(event: Event): void {
    if (!(event.composedPath()[0] instanceof HTMLTextAreaElement)) return;
    this.#isTyping = true;
    setTimeout(() => {
      if (this.#isTyping) this.save();
      this.#isTyping = false;
    });
  }

  #entry(): Entry {
    // A widget that has stopped gives none, and a reload should find the last.
    const session = this.#widget.session ?? history.state?.entry?.session ?? null;
    return { place: this.place, session, lang: pageLang(), theme: this.#widget.theme };
  }

  #draft(hasRoom: boolean): Draft<Entry> {
    const state = this.#widget.state;
    const entry = hasRoom && state.tree.length < LARGEST_ENTRY ? this.#entry() : null;
    const isTooLarge = !entry || JSON.stringify(entry).length > LARGEST_ENTRY;
    if (isTooLarge !== Boolean(this.place.isTooLarge)) {
      this.place.isTooLarge = isTooLarge;
      this.#onChange();
    }
    const { lesson } = this.place;
    const fragment = this.#keepsAddress ? undefined : pageLink(state, lesson ? { lesson } : {});
    return { entry: isTooLarge ? null : entry, fragment };
  }
}
