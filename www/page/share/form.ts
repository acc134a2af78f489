// The share dialog's controls, made afresh in the page's language each time that it opens.

import type { FullState, Lang, Theme } from "../../api/types.js";
import { type PageWords, wordsOfPage } from "../../words/index.js";
import { create } from "../dom.js";
import { LANGS, words } from "../language.js";

export type Format = keyof PageWords["share"]["formats"];

export interface Choices {
  format: Format;
  animate: boolean;
  /** What replaces the page's own settings. */
  settings: Required<Pick<FullState, "show" | "highlight" | "fixed" | "controls" | "theme" | "lang">>;
}

export function formats(format: Format): HTMLElement {
  const { share } = words();
  const tab = ([value, name]: [string, string]): HTMLElement =>
    create(
      "label",
      {},
      create("input", { type: "radio", name: "format", value, checked: value === format }),
      create("span", {}, name),
    );
  const tabs = Object.entries(share.formats).map(tab);
  return create("fieldset", { id: "share-formats" }, create("legend", {}, share.format), ...tabs);
}

/** They begin as the page is. */
export function options({
  show = "all",
  highlight,
  fixed = false,
  theme,
  lang = "en",
}: FullState): HTMLElement {
  const { share } = words();
  const layers = Object.entries(share.layers).map(([layer, name]) =>
    checkbox("show", name, show === "all" || show.split(/[ ,]+/).includes(layer), layer),
  );
  const languages = Object.fromEntries(LANGS.map((lang) => [lang, wordsOfPage(lang).name]));
  return create(
    "div",
    { id: "share-options" },
    create("fieldset", {}, create("legend", {}, share.show), ...layers),
    checkbox("fixed", share.fixed, fixed),
    checkbox("animate", share.animate, false),
    create(
      "div",
      {},
      select("highlight", share.highlight, share.highlights, highlight ?? ""),
      select("controls", share.controls, share.controlSets, "modes overlay"),
      select("theme", share.theme, share.themes, theme),
      select("lang", share.language, languages, lang),
    ),
  );
}

export function readChoices(form: HTMLFormElement): Choices {
  const data = new FormData(form);
  const layers = data.getAll("show");
  const isAll = layers.length === Object.keys(words().share.layers).length;
  return {
    format: data.get("format") as Format,
    animate: data.has("animate"),
    settings: {
      show: isAll ? "all" : layers.join(" ") || "none",
      highlight: `${data.get("highlight")}` || null,
      fixed: data.has("fixed"),
      controls: `${data.get("controls")}`,
      theme: data.get("theme") as Theme,
      lang: data.get("lang") as Lang,
    },
  };
}

function checkbox(name: string, label: string, checked: boolean, value = "on"): HTMLElement {
  return create(
    "label",
    { className: name },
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
