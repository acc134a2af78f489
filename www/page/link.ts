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

/** Null for a fragment without `=`, which is an anchor. Unknown names are ignored. */
export function readLink(fragment: string): LinkTexts | null {
  if (!fragment.includes("=")) return null;
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const given = [...NAMES, "lesson"].filter((name) => parameters.has(name));
  return Object.fromEntries(given.map((name) => [name, parameters.get(name)]));
}

/** The state without its defaults. The tree always stays, so that a link shows what it is about. */
export function essentials(state: State, defaults: State = DEFAULTS): Texts {
  const usual: Record<string, string | undefined> = { ...toTexts(defaults), tree: undefined };
  return Object.fromEntries(Object.entries(toTexts(state)).filter(([name, text]) => text !== usual[name]));
}

/** Brackets and commas stay as they are, so that a link can be read and edited. */
export function writeLink(texts: LinkTexts): string {
  const query = new URLSearchParams(texts);
  for (const name of NAMES) if (isFlag(name) && texts[name] === "") query.set(name, "true");
  return `#${query.toString().replace(/%5B|%5D|%2C/g, decodeURIComponent)}`;
}

/** Puts an element in exactly this state. A wrong value is the element's to report. */
export function showTexts(element: TreeColoringGameElement, texts: Texts): void {
  for (const name of ATTRIBUTES) Reflect.set(element, name, texts[name] ?? null);
}
