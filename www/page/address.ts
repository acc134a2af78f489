// Keeps the browser's history and the main widget in step. The address holds the state, for others;
// the history entry holds all of the reader's work, for reload and Back.

import type { FullState, Lang, State, Theme } from "../api/types.js";
import { DEFAULTS, type Texts } from "../core/settings.js";
import type { TreeColoringGameElement } from "../element/types.js";
import { langOf } from "../words/index.js";
import { create } from "./dom.js";
import { type Draft, Journal } from "./journal.js";
import { BROWSERS_LANG, pageLang, showLang } from "./language.js";
import { lessonTexts } from "./lessons.js";
import { essentials, type LinkTexts, LONGEST_LINK, readLink, showTexts, writeLink } from "./link.js";

/** English goes without saying, unless the browser would have chosen otherwise. */
const PAGE_DEFAULTS: State = { ...DEFAULTS, controls: "all", lang: BROWSERS_LANG === "en" ? "en" : null };
const OPENING: Texts = { x: "3" };
/** In characters. Firefox keeps 16 MiB in an entry, and WebKit 64 MiB in all of them. */
const LARGEST_ENTRY = 4_000_000;
/** From this many characters on, a write is left until the reader pauses. */
const COSTLY_TREE = 200_000;

/** Where the reader is, beyond what the widget knows. */
export interface Place {
  lesson?: string;
  /** On a detour, the session to come back to. */
  home?: object | null;
  isTooLarge?: boolean;
}

interface Entry {
  place: Place;
  session: object | null;
  lang: Lang;
}

/** The fragment that opens the page in a state. Empty if too long, which is better than saying something else. */
export function pageLink(state: FullState, lesson?: string): string {
  if (state.tree.length > LONGEST_LINK) return "";
  const fragment = writeLink({ ...(lesson && { lesson }), ...essentials(state, PAGE_DEFAULTS) });
  return fragment.length > LONGEST_LINK ? "" : fragment;
}

export class Address {
  place: Place = {};

  readonly #widget: TreeColoringGameElement;
  readonly #onChange: () => void;
  readonly #journal = new Journal<Entry>({
    draft: (hasRoom) => this.#draft(hasRoom),
    entry: () => this.#entry(),
  });
  #last: FullState | null = null;
  /** What the newest history entry was made for. A run of changes of one kind shares an entry. */
  #run = "";
  #isTyping = false;
  /** An anchor, or a link as it was typed, stays in the address until the reader does something. */
  #keepsAddress = true;

  /** `onChange` hears of every new state or place, whichever side it came from. */
  constructor(widget: TreeColoringGameElement, onChange: () => void) {
    this.#widget = widget;
    this.#onChange = onChange;
    widget.addEventListener("statechange", () => this.save());
    widget.addEventListener("input", (event) => this.#onInput(event), true);
    // These can leave a text in the box that is no tree, and so no new state.
    for (const type of ["paste", "drop", "change", "click", "keyup"])
      widget.addEventListener(type, () => this.#journal.write({ canWait: true }), true);
    addEventListener("popstate", () => this.#arrive());
  }

  /** Opens what the browser holds, as the page loads. */
  start(): void {
    const [entry, texts] = [this.#journal.arrive(), readLink(location.hash)];
    showLang(entry?.lang ?? BROWSERS_LANG);
    this.#showLink(texts ?? OPENING);
    if (entry) this.#restore(entry);
    this.#onChange();
    void this.#widget.updateComplete.then(() => {
      this.#last = this.#widget.state;
      this.#onChange();
      // Back needs this first entry too, but the first picture need not wait for it.
      requestAnimationFrame(() => setTimeout(() => this.#journal.write()));
    });
  }

  /** After a change by the reader. */
  save(): void {
    const state = this.#widget.state;
    const changed = this.#isTyping
      ? "tree"
      : (["tree", "mode", "x"] as const).find((name) => state[name] !== this.#last?.[name]);
    const isNew = changed !== undefined && (changed !== this.#run || changed === "mode");
    // A tree that the reader makes on a detour is their own. A quiz's is not.
    const isQuiz = !this.#isTyping && (state.predict || this.#last?.predict);
    if (changed === "tree" && !isQuiz) this.place = { isTooLarge: this.place.isTooLarge };
    [this.#run, this.#last, this.#keepsAddress] = [changed ?? this.#run, state, false];
    // Back could not reopen an entry that was too large, so none is left behind.
    this.#journal.write({ isNew: isNew && !this.place.isTooLarge, canWait: state.tree.length > COSTLY_TREE });
    this.#onChange();
  }

  /** Before the browser follows an anchor. */
  flush(): void {
    this.#journal.flush();
  }

  /** Takes a detour. */
  follow(texts: LinkTexts): void {
    this.#journal.turnPage();
    this.#detour(texts);
    this.#settle(false);
  }

  goHome(): void {
    this.#journal.turnPage();
    const { home } = this.place;
    this.#showLink({ ...OPENING, theme: this.#widget.theme });
    if (home) this.#restore({ place: {}, session: home }, this.#widget.theme);
    this.#settle(false);
  }

  /** After Back, Forward, an anchor or a typed link. The theme and the language are no part of the past. */
  #arrive(): void {
    const [entry, texts] = [this.#journal.arrive(), readLink(location.hash)];
    if (entry?.session) this.#restore(entry, this.#widget.theme);
    else if (texts) this.#detour(texts);
    this.#settle(!entry || !texts);
  }

  #detour(texts: LinkTexts): void {
    const { theme } = this.#widget;
    const home = this.place.home ?? (this.place.lesson ? null : this.#widget.session);
    // A blank session clears the text box and a quiz, which settings alone would not.
    this.#widget.session = create("tree-coloring-game").session;
    this.#showLink({ theme, ...texts });
    this.place.home = home;
  }

  #showLink(texts: LinkTexts): void {
    const lesson = lessonTexts(texts.lesson);
    if (texts.lang) showLang(langOf(texts.lang));
    showTexts(this.#widget, { controls: "all", ...(texts.tree === undefined && lesson), ...texts });
    this.place = lesson ? { lesson: texts.lesson } : {};
  }

  #restore({ place, session }: Omit<Entry, "lang">, theme?: Theme): void {
    this.place = { ...place };
    this.#widget.session = session;
    if (theme) this.#widget.theme = theme;
  }

  #settle(keepsAddress: boolean): void {
    [this.#run, this.#last, this.#keepsAddress] = ["", this.#widget.state, keepsAddress];
    this.#journal.write();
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
    return { place: this.place, session: this.#widget.session, lang: pageLang() };
  }

  #draft(hasRoom: boolean): Draft<Entry> {
    const state = this.#widget.state;
    const entry = hasRoom && state.tree.length < LARGEST_ENTRY ? this.#entry() : null;
    const isTooLarge = !entry || JSON.stringify(entry).length > LARGEST_ENTRY;
    if (isTooLarge !== Boolean(this.place.isTooLarge)) {
      this.place.isTooLarge = isTooLarge;
      this.#onChange();
    }
    const fragment = this.#keepsAddress ? undefined : pageLink(state, this.place.lesson);
    return { entry: isTooLarge ? null : entry, fragment };
  }
}
