// The checker in a dialog, over whatever the reader was looking at.

import { create } from "../dom.js";
import { SolutionChecker } from "./element.js";
import { words } from "./words.js";

export function openDialog(): void {
  if (document.querySelector("#checker-dialog")) return;
  const title = create("h2", { id: "checker-title" }, words().title);
  const close = create("button", { type: "button" }, words().close);
  const checker = new SolutionChecker();
  const heading = create("div", { className: "row spread" }, title, close);
  const dialog = create("dialog", { id: "checker-dialog" }, heading, checker);
  dialog.setAttribute("aria-labelledby", title.id);

  const open = new AbortController();
  close.addEventListener("click", () => dialog.close());
  addEventListener("popstate", () => dialog.close(), { signal: open.signal });
  dialog.addEventListener("close", () => {
    open.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
