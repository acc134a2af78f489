// The checker on the page: `<solution-checker>` wherever the markup has one, and a dialog when the widget asks.

import { CODES } from "../../checker/languages/index.js";
import { findWidget, type MainWidget } from "../widget.js";
import { openDialog } from "./dialog.js";
import { draft } from "./draft.js";
import { SolutionChecker } from "./element.js";

declare global {
  interface DocumentEventMap {
    /** The reader has accepted the widget's offer of a checker, for the solution that they pasted, if any. */
    checkrequest: CustomEvent<{ solution: string | null }>;
  }
}

export function setUpChecker(): void {
  const widget = findWidget("#main");
  // The first picture is painted before any form is built.
  void widget.updateComplete.then(() => requestAnimationFrame(() => setTimeout(() => start(widget))));
  document.addEventListener("checkrequest", ({ detail }) => {
    start(widget);
    if (detail.solution !== null) draft.write(detail.solution);
    openDialog();
  });
}

function start(widget: MainWidget): void {
  if (customElements.get("solution-checker")) return;
  const followWidget = (): void => {
    // Without WebAssembly, nothing has checked what a link gave as the code.
    if (CODES.includes(widget.code)) draft.suggest(widget.code);
  };
  followWidget();
  new MutationObserver(followWidget).observe(widget, { attributeFilter: ["code"] });
  customElements.define("solution-checker", SolutionChecker);
}
