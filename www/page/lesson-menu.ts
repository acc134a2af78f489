// The list of lessons. It has only their titles, since a later question may tell of an earlier answer.

import { create, find } from "./dom.js";
import { words } from "./language.js";
import { LESSONS, type Lesson } from "./lessons.js";
import { writeLink } from "./link.js";

export function setUpMenu(): void {
  const menu = find("details", "#lessons");
  const summary = find("summary", "#lessons-name");
  summary.addEventListener("click", () => {
    const quiz = create("li", {}, create("button", { className: "quiz" }, words().quiz));
    find("ol", "#lesson-list").replaceChildren(...LESSONS.map(item), quiz);
  });
  document.addEventListener("click", ({ target }) => {
    if (target !== summary) menu.open = false;
  });
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !menu.contains(relatedTarget)) menu.open = false;
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    summary.focus();
  });
}

function item({ name }: Lesson, index: number): HTMLElement {
  const lesson = `${index + 1}`;
  const link = create("a", { href: writeLink({ lesson }) }, words().lessons[name].title);
  if (lesson === document.documentElement.dataset.lesson) link.setAttribute("aria-current", "step");
  return create("li", {}, link);
}
