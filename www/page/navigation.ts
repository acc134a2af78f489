// Clicks that lead somewhere in the page: a link to a state, an anchor, the way back and the quiz.

import type { Address } from "./address.js";
import { focusOnTop } from "./dom.js";
import { readLink } from "./link.js";
import type { MainWidget } from "./widget.js";

export function setUpNavigation(widget: MainWidget, address: Address): void {
  let hasJustMoved = false;
  // The second half of a double click would land on whatever has come under the pointer.
  const dropRepeat = (event: MouseEvent): void => {
    hasJustMoved &&= event.detail > 1;
    if (!hasJustMoved) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"] as const) document.addEventListener(type, dropRepeat, true);

  document.addEventListener("click", (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    if (!(target instanceof Element) || ctrlKey || metaKey || shiftKey) return;
    const link = target.closest<HTMLAnchorElement>("a[href^='#']");
    const texts = link && readLink(link.hash);
    let top = 0;
    if (texts) address.follow(texts);
    else if (target.matches(".quiz")) address.startQuiz();
    else if (target.id === "way-back") {
      top = address.place.homeScroll ?? 0;
      address.goHome();
    } else {
      if (link) goToAnchor(event, link.hash, address);
      return;
    }
    event.preventDefault();
    hasJustMoved = true;
    // The header changes height, which must happen before the old scroll position is restored.
    void widget.updateComplete.then(() => {
      scrollTo({ top });
      focusOnTop();
      if (target.matches(".quiz")) widget.scrollIntoView({ block: "nearest" });
    });
  });
}

function goToAnchor(event: MouseEvent, anchor: string, address: Address): void {
  if (anchor !== location.hash) {
    address.history.flush();
    return;
  }
  // Firefox would empty the history entry, without a `popstate`.
  event.preventDefault();
  document.querySelector(anchor)?.scrollIntoView();
}
