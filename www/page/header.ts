// What the page says around the widget: a notice, how to use the picture, and the way back from a detour.

import type { Place } from "./address.js";
import { create, find, say, showChildren } from "./dom.js";
import { words } from "./language.js";
import { showLesson } from "./lesson-view.js";
import type { MainWidget } from "./widget.js";

export function showHeader({ lesson, homeScroll, isTooLarge, isCut }: Place, widget: MainWidget): void {
  say(find("p", "#notice"), isCut ? words().cutLink : isTooLarge ? words().tooLarge : "");
  const { mode, predict, fixed, detour } = widget;
  find("p", "#lede").classList.toggle("keeps-x", mode === "play" || predict || fixed);

  // The full page tells the answer, and a learner should know that before they go there.
  const fullPage = lesson ? words().leaveLessons : words().fullPage;
  const label = homeScroll === undefined ? fullPage : words().wayBack;
  const wayBack = create("button", { id: "way-back" }, label);
  const isDetour = detour === "link" && !lesson;
  showChildren(find("div", "#ways"), isDetour ? [wayBack] : []);
  find("nav").hidden = isDetour;
  showLesson(lesson, widget, wayBack);
}
