// A state as a link to the page, for the address bar and for Share.

import type { FullState, State } from "../api/types.js";
import { DEFAULTS } from "../core/settings.js";
import { BROWSERS_LANG } from "./language.js";
import { essentials, type LinkTexts, LONGEST_LINK, writeLink } from "./link.js";

/** A link leaves out `lang=en`, unless the browser would have chosen another language. */
const PAGE_DEFAULTS: State = { ...DEFAULTS, controls: "all", lang: BROWSERS_LANG === "en" ? "en" : null };

/** The fragment that opens the page in a state. Empty if too long, which is better than saying something else. */
export function pageLink(state: FullState, more: LinkTexts): string {
  if (state.tree.length > LONGEST_LINK) return "";
  const fragment = writeLink({ ...essentials(state, PAGE_DEFAULTS), ...more });
  return fragment.length > LONGEST_LINK ? "" : fragment;
}
