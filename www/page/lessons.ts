// The lessons menu, and the question of the lesson that is open.

import type { FullState, State } from "../api/types.js";
import { toTexts } from "../core/settings.js";
import { create, find } from "./dom.js";
import data from "./lessons.json";
import { writeLink } from "./link.js";
import { WORDS } from "./words.js";

const LESSONS = data.map((lesson) => ({ ...lesson, link: writeLink(toTexts(lesson.state as State)) }));

/** Fills the menu, and returns what keeps the line under the title up to date. */
export function setUpLessons(): (state: FullState) => void {
  const menu = find("details", "#lessons");
  const lede = find("p", "#lede");
  const invitation = [...lede.childNodes];
  const item = ({ title, question, link }: (typeof LESSONS)[number]): HTMLElement =>
    create("li", {}, create("a", { href: link }, create("b", {}, title), question));
  find("ol", ":is(#lessons *)").append(...LESSONS.map(item));

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#lessons summary"))) menu.open = false;
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    find("summary").focus();
  });

  let current = -1;
  return ({ tree }) => {
    const linked = LESSONS.findIndex(({ link }) => link === location.hash);
    // The reader's own clicks can reach a lesson's state, which should not start the lesson.
    const index =
      linked >= 0 && history.state === null ? linked : LESSONS[current]?.state.tree === tree ? current : -1;
    if (index === current) return;
    current = index;
    const [lesson, next] = [LESSONS[index], LESSONS[index + 1]];
    if (!lesson) return lede.replaceChildren(...invitation);
    const onward = next ? [" ", create("a", { href: next.link }, WORDS.nextLesson)] : [];
    lede.replaceChildren(
      create("b", {}, WORDS.lesson(index + 1, LESSONS.length)),
      ` ${lesson.question}`,
      ...onward,
    );
  };
}
