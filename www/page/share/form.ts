// The share dialog's form, made afresh in the page's language each time that it opens.

import type { FullState, Lang, Theme } from "../../api/types.js";
import { type PageWords, wordsOfPage } from "../../words/index.js";
import { BROWSERS_LANG, LANGS, words } from "../language.js";
import { escaped } from "./formats.js";

type Destination = keyof PageWords["share"]["destinations"];
type Toggle = keyof PageWords["share"]["toggles"];

export interface Choices {
  destination: Destination;
  toggles: Toggle[];
  /** What replaces the page's own settings. Without a language, a link or a snippet follows its reader's. */
  settings: Required<Pick<FullState, "show" | "highlight" | "fixed" | "apart" | "controls" | "theme">> & {
    lang: Lang | null;
  };
}

function each(items: Record<string, string>, markup: (value: string, label: string) => string): string {
  const parts = Object.entries(items).map(([value, label]) => markup(escaped(value), escaped(label)));
  return parts.join("");
}

const checkbox = (name: string, value: string, label: string, isOn?: boolean): string =>
  `<label class="row" data-for="${value}"><input type="checkbox" name="${name}" value="${value}" ${isOn ? "checked" : ""}>${label}</label>`;

/** A value that a link gave is offered too. */
function select(name: string, label: string, choices: Record<string, string>, chosen: string): string {
  const option = (value: string, text: string): string =>
    `<option value="${value}" ${value === escaped(chosen) ? "selected" : ""}>${text}</option>`;
  const options = each({ ...choices, [chosen]: choices[chosen] ?? chosen }, option);
  return `<label class="row" data-for="${name}">${label}<select name="${name}">${options}</select></label>`;
}

/** The options begin as the page is. */
export function formMarkup(state: FullState): string {
  const { show = "all", highlight, fixed, apart, controls, theme, lang = "en" } = state;
  const { share } = words();
  const languages = Object.fromEntries(LANGS.map((lang) => [lang, wordsOfPage(lang).name]));
  const isShown = (layer: string): boolean => show === "all" || show.split(/[ ,]+/).includes(layer);
  const tab = (value: string, name: string): string =>
    `<label><input type="radio" name="destination" value="${value}" ${value === "link" ? "checked" : ""}><span>${name}</span></label>`;
  return `<form>
    <div class="row spread"><h2 id="share-title">${share.title}</h2><button type="button" id="share-close">${share.close}</button></div>
    <fieldset id="share-destinations" class="tabs"><legend>${share.title}</legend>${each(share.destinations, tab)}</fieldset>
    <p id="share-advice" aria-live="polite"></p>
    ${each(share.toggles, (toggle, label) => checkbox("toggle", toggle, label))}
    <textarea id="share-text" rows="3" readonly spellcheck="false" aria-label="${share.text}"></textarea>
    <div id="share-actions" class="row"></div>
    <div id="share-progress" class="row" hidden>
      <progress aria-label="${share.progress}"></progress><button type="button" id="share-cancel">${share.cancel}</button>
    </div>
    <details id="share-options">
      <summary>${share.options}</summary>
      <fieldset class="row"><legend>${share.show}</legend>${each(share.layers, (layer, name) => checkbox("show", layer, name, isShown(layer)))}</fieldset>
      <div class="row">${checkbox("apart", "apart", share.apart, apart)}${checkbox("fixed", "fixed", share.fixed, fixed)}</div>
      <div class="row selects">
        ${select("highlight", share.highlight, share.highlights, highlight ?? "")}
        ${select("controls", share.controls, share.controlSets, controls === "all" ? "modes overlay" : controls)}
        ${select("theme", share.theme, share.themes, theme)}
        ${select("lang", share.language, { "": share.themes.auto, ...languages }, lang === "en" && BROWSERS_LANG === "en" ? "" : lang)}
      </div>
    </details>
    <div id="share-preview"></div>
  </form>`;
}

/** Hides the questions that do not belong to the chosen destination. */
export function showQuestions(form: HTMLFormElement, { destination, toggles }: Choices): void {
  const isAsked = {
    iframe: destination === "site",
    still: destination === "site" && !toggles.includes("iframe"),
    animate: destination === "image",
    pair: destination === "markdown",
    controls: destination === "site" || destination === "file",
    fixed: destination !== "image",
  };
  for (const [name, isShown] of Object.entries(isAsked))
    form.querySelector(`[data-for=${name}]`)?.toggleAttribute("hidden", !isShown);
}

export function readChoices(form: HTMLFormElement): Choices {
  const data = new FormData(form);
  const layers = data.getAll("show");
  const isAll = layers.length === Object.keys(words().share.layers).length;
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
