// A lesson around the widget: its question above, and below it the takeaway and the ways on.

import { create, find, say, showChildren } from "./dom.js";
import { words } from "./language.js";
import { LESSONS, type Lesson, LOCKED, lessonAt } from "./lessons.js";
import { writeLink } from "./link.js";
import type { MainWidget } from "./widget.js";
import { isWritten, showWriting } from "./writing.js";

const root = document.documentElement;

/** `number` is undefined outside a lesson. */
export function showLesson(number: string | undefined, widget: MainWidget, wayBack: HTMLElement): void {
  const lesson = lessonAt(number);
  showWriting(lesson?.task === "write");
  if (!lesson) {
    delete root.dataset.lesson;
    find("div", "#lesson-ways").replaceChildren();
    return;
  }
  const said = words();
  const { question, takeaway } = said.lessons[lesson.name];
  const solved = isSolved(lesson, widget);
  const canDoBetter = lesson.task === "play" && widget.isSolved && !solved;
  root.dataset.lesson = `${Number(number)}`;
  say(find("summary", "#lessons-name"), said.lesson(Number(number), LESSONS.length));
  say(find("h2", "#question"), question);
  say(find("p", "#takeaway"), solved ? takeaway : canDoBetter ? said.doBetter : "");
  find("div", "#lesson-end").toggleAttribute("data-solved", solved);

  const ways = [wayBack];
  const { tree, x, overlay: shown } = widget.state;
  const { overlay } = lesson;
  if (solved && overlay && overlay !== shown) {
    const href = writeLink({ lesson: number, tree, x: `${x}`, overlay, ...LOCKED });
    ways.push(create("a", { href, className: "button" }, said.overlays[overlay]));
  }
  if (canDoBetter) {
    ways.push(
      create("a", { href: writeLink({ lesson: number }), className: "button primary" }, said.tryAgain),
    );
  }
  if (Number(number) < LESSONS.length) {
    const href = writeLink({ lesson: `${Number(number) + 1}` });
    const className = solved ? "button primary" : "button";
    ways.push(create("a", { id: "next-lesson", href, className }, said.nextLesson));
  } else {
    ways.push(create("a", { href: "#proof", className: "button" }, said.toProof));
    ways.push(create("button", { className: "quiz primary" }, said.quiz));
  }
  showChildren(find("div", "#lesson-ways"), ways);
}

function isSolved({ task }: Lesson, widget: MainWidget): boolean {
  if (task === "write") return isWritten();
  // A game from a poor y has not shown what Blue can do.
  if (task === "play") return widget.isSolved && widget.y === widget.solution?.bestY;
  return widget.isSolved || widget.overlay !== "none";
}
