// The article's solution: it follows the reader's programming language, and can be copied.

import type { Language } from "../api/types.js";
import { copy } from "./clipboard.js";
import { find } from "./dom.js";
import { words } from "./language.js";

export function setUpSolution(onChoice: (code: Language) => void): void {
  const solution = find("fieldset", "#solution");
  solution.addEventListener("change", ({ target }) =>
    onChoice((target as HTMLInputElement).value as Language),
  );
  const button = find("button", "#copy-solution");
  button.addEventListener("click", () => {
    const code = find("pre", ":is(#solution :checked + * + *)");
    // biome-ignore lint/performance/useDomNodeTextContent: this leaves out the comments that are hidden
    void copy(button, code.innerText, words().clipboard, () => getSelection()?.selectAllChildren(code));
  });
}

export function showSolution(code: Language): void {
  for (const choice of find("fieldset", "#solution").querySelectorAll("input"))
    choice.checked ||= choice.value === code;
}
