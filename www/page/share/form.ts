// The share dialog's form, made afresh in the page's language each time that it opens.

import type { FullState, Lang, Theme } from "../../api/types.js";
import { type ShareWords, wordsOfHead } from "../../words/index.js";
import { create } from "../dom.js";
import { BROWSERS_LANG, LANGS } from "../language.js";
import { shareWords } from "./words.js";

type Destination = keyof ShareWords["destinations"];
type Toggle = keyof ShareWords["toggles"];

export interface Choices {
  destination: Destination;
  toggles: Toggle[];
  /** What replaces the page's own settings. Without a language, a link or a snippet follows its reader's. */
  settings: Required<Pick<FullState, "show" | "highlight" | "fixed" | "apart" | "controls" | "theme">> & {
    lang: Lang | null;
  };
}

/** The options begin as the page is. */
export function createForm(state: FullState): HTMLFormElement {
  const share = shareWords();
  const title = create("h2", { id: "share-title" }, share.title);
  const close = create("button", { type: "button", id: "share-close" }, share.close);
  const advice = create("p", { id: "share-advice" });
  advice.setAttribute("aria-live", "polite");
  const toggles = Object.entries(share.toggles).map(([value, label]) =>
    checkbox("toggle", value, label, false),
  );
  const text = create("textarea", { id: "share-text", rows: 3, readOnly: true, spellcheck: false });
  text.setAttribute("aria-label", share.text);
  return create(
    "form",
    { id: "share-form" },
    create("div", { className: "row spread" }, title, close),
    destinations(),
    advice,
    ...toggles,
    text,
    create("div", { id: "share-actions", className: "row" }),
    progress(),
    options(state),
    create("div", { id: "share-preview" }),
  );
}

function destinations(): HTMLElement {
  const share = shareWords();
  const tabs = Object.entries(share.destinations).map(([value, name]) => {
    const radio = create("input", { type: "radio", name: "destination", value, checked: value === "link" });
    return create("label", {}, radio, create("span", {}, name));
  });
  const legend = create("legend", {}, share.title);
  return create("fieldset", { id: "share-destinations", className: "tabs" }, legend, ...tabs);
}

function progress(): HTMLElement {
  const share = shareWords();
  const bar = create("progress", { id: "share-bar" });
  bar.setAttribute("aria-label", share.progress);
  const cancel = create("button", { type: "button", id: "share-cancel" }, share.cancel);
  return create("div", { id: "share-progress", className: "row", hidden: true }, bar, cancel);
}

function options(state: FullState): HTMLElement {
  const share = shareWords();
  const shown = (state.show ?? "all").split(/[ ,]+/);
  const layers = Object.entries(share.layers).map(([layer, name]) =>
    checkbox("show", layer, name, shown.includes("all") || shown.includes(layer)),
  );
  const flags = [
    checkbox("apart", "apart", share.apart, state.apart ?? false),
    checkbox("fixed", "fixed", share.fixed, state.fixed ?? false),
  ];
  const controls = state.controls === "all" ? "modes overlay" : state.controls;
  const languages = Object.fromEntries(LANGS.map((lang) => [lang, wordsOfHead(lang).name]));
  const lang = state.lang === "en" && BROWSERS_LANG === "en" ? "" : state.lang;
  const selects = [
    select("highlight", share.highlight, share.highlights, state.highlight ?? ""),
    select("controls", share.controls, share.controlSets, controls),
    select("theme", share.theme, share.themes, state.theme),
    select("lang", share.language, { "": share.themes.auto, ...languages }, lang ?? ""),
  ];
  return create(
    "details",
    { id: "share-options" },
    create("summary", {}, share.options),
    question("show", create("fieldset", { className: "row" }, create("legend", {}, share.show), ...layers)),
    create("div", { className: "row" }, ...flags),
    create("div", { className: "row selects" }, ...selects),
  );
}

function checkbox(name: string, value: string, label: string, checked: boolean): HTMLElement {
  const input = create("input", { type: "checkbox", name, value, checked });
  return question(value, create("label", { className: "row" }, input, label));
}

/** A value that a link gave is offered too. */
function select(name: string, label: string, choices: Record<string, string>, chosen: string): HTMLElement {
  const offered = Object.entries({ ...choices, [chosen]: choices[chosen] ?? chosen });
  const items = offered.map(([value, text]) => new Option(text, value, false, value === chosen));
  return question(name, create("label", { className: "row" }, label, create("select", { name }, ...items)));
}

/** Names a part of the form, for `showQuestions`. */
function question(name: string, element: HTMLElement): HTMLElement {
  element.dataset.question = name;
  return element;
}

/** A hidden question keeps its answer. */
export function showQuestions(form: HTMLFormElement, isAsked: Record<string, boolean>): void {
  for (const [name, isShown] of Object.entries(isAsked))
    form.querySelector(`[data-question=${name}]`)?.toggleAttribute("hidden", !isShown);
}

export function readChoices(form: HTMLFormElement): Choices {
  const data = new FormData(form);
  const layers = data.getAll("show");
  const isAll = layers.length === Object.keys(shareWords().layers).length;
  return {
    destination: data.get("destination") as Destination,
    toggles: data.getAll("toggle") as Toggle[],
    settings: {
      show: isAll ? "all" : layers.join(" ") || "none",
      highlight: `${data.get("highlight")}` || null,
      fixed: data.has("fixed"),
      apart: data.has("apart"),
      controls: `${data.get("controls")}`,
      theme: data.get("theme") as Theme,
      lang: (data.get("lang") as Lang) || null,
    },
  };
}
