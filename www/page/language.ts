// The page's language. English is in the document, and another is swapped in by id, which leaves the figures alone.

import type { Lang } from "../api/types.js";
import { SETTINGS } from "../core/settings.js";
import { langOf, type PageWords, wordsOfHead, wordsOfPage } from "../words/index.js";
import { create, find } from "./dom.js";

export const LANGS = SETTINGS.find(({ name }) => name === "lang")?.choices as Lang[];
export const BROWSERS_LANG = langOf(navigator.language);

/** Found once, since a lesson takes the invitation out of the document. */
const parts = new Map(Array.from(document.querySelectorAll("[id]"), (element) => [element.id, element]));
/** What the document said, wherever it has been translated. */
const english = new Map<Element, string>();

export const pageLang = (): Lang => langOf(document.documentElement.lang);
export const words = (): PageWords => wordsOfPage(pageLang());
export const nextLang = (): Lang => LANGS[LANGS.indexOf(pageLang()) + 1] ?? "en";

export function showLang(lang: Lang): void {
  if (lang !== pageLang()) translate(lang);
  delete document.documentElement.dataset.lang;
  const button = find("button", "#language");
  const next = nextLang();
  button.lang = wordsOfHead(next).tag;
  button.textContent = wordsOfHead(next).name;
}

function translate(lang: Lang): void {
  const { tag, title } = wordsOfHead(lang);
  document.documentElement.lang = tag;
  document.title = title;
  for (const [element, markup] of english) element.innerHTML = markup;
  const { content } = create("template", { innerHTML: wordsOfPage(lang).markup });
  for (const { id, innerHTML } of content.children) {
    const element = parts.get(id);
    if (!element) continue;
    if (!english.has(element)) english.set(element, element.innerHTML);
    element.innerHTML = innerHTML;
  }
}
