// The way back: from what a checker printed to the main picture.

import type { Language } from "../../api/types.js";
import { wordsOfChecker } from "../../words/index.js";
import { focusOnTop } from "../dom.js";
import { findWidget, press } from "../widget.js";

declare global {
  interface DocumentEventMap {
    /** The reader has pasted what a checker printed: a failure, or null if every case passed. */
    checkresult: CustomEvent<{ failure: string | null; code: Language }>;
  }
}

/** A checker's report, without the terminal's prompts and the compiler's warnings around it. */
const FAILURE = /^Input *\n(?:(?!Input *\n).*\n)*?Expected *\n(?:true|false)/gm;

/** The last one, since a terminal may still hold earlier runs. */
export const failureIn = (output: string): string | undefined => output.match(FAILURE)?.at(-1);

/** A checker speaks the language in which it was made. */
export function hasPassed(output: string): boolean {
  const counted = output.replace(/\d+/g, "%d");
  return (["en", "zh"] as const).some((lang) => counted.includes(wordsOfChecker(lang).file.PASSED));
}

/** False if the page has taken care of it. */
export function tellResult(failure: string | null, code: Language): boolean {
  return document.dispatchEvent(
    new CustomEvent("checkresult", { cancelable: true, detail: { failure, code } }),
  );
}

export async function showFailure(failure: string, code: Language): Promise<void> {
  const widget = findWidget("#main");
  if (tellResult(failure, code)) {
    // A detour may have no text box to take it.
    if (widget.detour) press(widget, "return");
    widget.act({ code });
    widget.act({ open: failure });
  }
  await widget.updateComplete;
  // Firefox is about to scroll to the caret of the field that was pasted into.
  await new Promise(requestAnimationFrame);
  widget.scrollIntoView({ block: "nearest" });
  focusOnTop();
}
