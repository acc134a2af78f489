// The share dialog's controls, made afresh in the page's language each time that it opens.

import type { FullState, Lang, Theme } from "../../api/types.js";
import { type PageWords, wordsOfPage } from "../../words/index.js";
import { create } from "../dom.js";
import { BROWSERS_LANG, LANGS, words } from "../language.js";

export type Destination = keyof PageWords["share"]["destinations"];
type Toggle = keyof PageWords["share"]["toggles"];

export interface Choices {
  destination: Destination;
  toggles: Toggle[];
  /** What replaces the page's own settings. Without a language, a link or a snippet follows its reader's. */
  settings: Required<Pick<FullState, "show" | "highlight" | "fixed" | "apart" | "controls" | "theme">> & {
    lang: Lang | null;
  };
}

export function destinations(): HTMLElement {
  const { share } = words();
  const tab = ([value, name]: [string, string], index: number): HTMLElement =>
    create(
      "label",
      {},
      create("input", { type: "radio", name: "destination", value, checked: !index }),
      create("span", {}, name),
    );
  const tabs = Object.entries(share.destinations).map(tab);
  return create("fieldset", { id: "share-destinations" }, create("legend", {}, share.title), ...tabs);
}

/** The one or two questions that belong to a destination. The style sheet shows those of the chosen one. */
export function toggles(): HTMLElement {
  const boxes = Object.entries(words().share.toggles).map(([toggle, label]) =>
    checkbox("toggle", label, false, toggle),
  );
  return create("div", { id: "share-toggles" }, ...boxes);
}

/** They begin as the page is. */
export function options({
  show = "all",
  highlight,
  fixed = false,
  apart = false,
  controls,
  theme,
  lang = "en",
}: FullState): HTMLElement {
  const { share } = words();
  const layers = Object.entries(share.layers).map(([layer, name]) =>
    checkbox("show", name, show === "all" || show.split(/[ ,]+/).includes(layer), layer),
  );
  const languages = Object.fromEntries(LANGS.map((lang) => [lang, wordsOfPage(lang).name]));
  return create(
    "details",
    { id: "share-options" },
    create("summary", {}, share.options),
    create("fieldset", {}, create("legend", {}, share.show), ...layers),
    create("div", {}, checkbox("apart", share.apart, apart), checkbox("fixed", share.fixed, fixed)),
    create(
      "div",
      { className: "selects" },
      select("highlight", share.highlight, share.highlights, highlight ?? ""),
      select("controls", share.controls, share.controlSets, controls === "all" ? "modes overlay" : controls),
      select("theme", share.theme, share.themes, theme),
      select(
        "lang",
        share.language,
        { "": share.themes.auto, ...languages },
        lang === "en" && BROWSERS_LANG === "en" ? "" : lang,
      ),
    ),
  );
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

function checkbox(name: string, label: string, checked: boolean, value = "on"): HTMLElement {
  return create(
    "label",
    { className: name === "toggle" ? value : name },
    create("input", { type: "checkbox", name, value, checked }),
    label,
  );
}

/** A value that a link gave is offered too. */
function select(name: string, label: string, choices: Record<string, string>, chosen: string): HTMLElement {
  const all = Object.entries(chosen in choices ? choices : { ...choices, [chosen]: chosen });
  const items = all.map(([value, text]) => create("option", { value, selected: value === chosen }, text));
  return create("label", { className: name }, label, create("select", { name }, ...items));
}
