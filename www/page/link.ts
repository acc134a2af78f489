// The state in a link's fragment. People store these, so what is written here must open for ever.

import type { State } from "../api/types.js";
import { ATTRIBUTES, DEFAULTS, isFlag, NAMES, type Texts, toTexts } from "../core/settings.js";
import type { TreeColoringGameElement } from "../element/types.js";

/** Chat programs and some browsers cut longer links. */
export const LONGEST_LINK = 16_000;

/** What the page shows without a link. */
export const OPENING: LinkTexts = { x: "3" };

/** The state, and the number of the lesson that it is in. */
export type LinkTexts = Texts & { lesson?: string };

/** Null for an anchor, which is a fragment without `=`. Unknown names are ignored. */
export function readLink(fragment: string): LinkTexts | null {
  // A link that was cut before its tree must not open on the default one.
  const lacksTree = /[#&]tr(e|ee)?$/.test(fragment);
  if (!fragment.includes("=") && !lacksTree) return null;
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  if (lacksTree) parameters.set("tree", "");
  const given = [...NAMES, "lesson"].filter((name) => parameters.has(name));
  return Object.fromEntries(given.map((name) => [name, parameters.get(name)]));
}

/** Whether a link ends in the middle of a name, a list or an escape, as a chat program may leave it. */
export function isCut(fragment: string): boolean {
  if (!readLink(fragment)) return false;
  const last = fragment.split(/[#&]/).at(-1) ?? "";
  const [name = "", text = ""] = new URLSearchParams(last).entries().next().value ?? [];
  if (text) return /(%.?|,)$/.test(last) || (text.startsWith("[") && !text.includes("]"));
  // A flag needs no value.
  return !NAMES.some((it) => it === name && isFlag(it)) && NAMES.some((it) => it.startsWith(name));
}

/** The state without its defaults. The tree always stays, so that a link shows what it is about. */
export function essentials(state: State, defaults: State = DEFAULTS): Texts {
  const usual: Record<string, string | undefined> = { ...toTexts(defaults), tree: undefined };
  return Object.fromEntries(Object.entries(toTexts(state)).filter(([name, text]) => text !== usual[name]));
}

/**
 * Chat programs end a link at a bracket, and Markdown drops its final punctuation, so those are escaped. The
 * other commas stay as they are, so that a link can be read.
 */
export function writeLink(texts: LinkTexts): string {
  const query = new URLSearchParams(texts);
  for (const name of NAMES) if (isFlag(name) && texts[name] === "") query.set(name, "true");
  const escaped = (it: string): string => `%${it === "+" ? 20 : it.charCodeAt(0).toString(16).toUpperCase()}`;
  return `#${query
    .toString()
    .replaceAll("%2C", ",")
    .replace(/[*_]|[,.+-]$/g, escaped)}`;
}

/** Puts an element in exactly this state. A wrong value is the element's to report. */
export function showTexts(element: TreeColoringGameElement, texts: Texts): void {
  for (const name of ATTRIBUTES) Reflect.set(element, name, texts[name] ?? null);
}
