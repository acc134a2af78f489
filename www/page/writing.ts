// The last lesson, in which the reader writes the solution: the checker, and hints that end in the listing.

import type { Address } from "./address.js";
import { find } from "./dom.js";
import { LOCKED } from "./lessons.js";

const section = find("div", "#writing");
const answer = find("details", "#writing-answer");
const listing = find("fieldset", "#solution");
let hasPassed = false;

export const isWritten = (): boolean => hasPassed || answer.open;

export function setUpWriting(address: Address, onChange: () => void): void {
  answer.addEventListener("toggle", onChange);
  document.addEventListener("checkresult", (event) => {
    if (section.hidden) return;
    const { failure, code } = event.detail;
    if (hasPassed && failure === null) return;
    hasPassed = failure === null;
    // The lesson draws the failure itself, so that the solution and the hints stay at hand.
    event.preventDefault();
    const picture = failure === null ? {} : { tree: failure, code, ...LOCKED };
    address.follow({ lesson: address.place.lesson, ...picture });
  });
}

/** The lesson borrows the article's listing, which is hidden meanwhile. */
export function showWriting(isShown: boolean): void {
  if (section.hidden !== isShown) return;
  section.hidden = !isShown;
  if (isShown) answer.append(listing);
  else find("div", "#solution-text").after(listing);
  hasPassed = false;
  for (const hint of section.querySelectorAll("details")) hint.open = false;
}
