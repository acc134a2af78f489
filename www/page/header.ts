// The lines between the title and the widget: the invitation or a lesson, and the ways on and back.

import type { FullState } from "../api/types.js";
import type { Place } from "./address.js";
import { create, find, say } from "./dom.js";
import { pageLang, words } from "./language.js";
import { lessonText } from "./lessons.js";

const lede = find("p", "#lede");
const invitation = find("span", "#invitation");
const takeaway = find("p", "#takeaway");
let shown = "";

export function showHeader(place: Place, state: FullState, isDetour: boolean): void {
  const { lesson: number, homeScroll, isTooLarge, isCut } = place;
  say(find("p", "#notice"), isCut ? words().cutLink : isTooLarge ? words().tooLarge : "");
  const lesson = lessonText(number, state);
  say(find("span", "#takeaway-text"), lesson?.prompt ?? lesson?.takeaway ?? "");
  takeaway.className = lesson?.prompt ? "prompt" : "";
  // The style sheet keeps room for it, so that the picture does not move under the reader's answer.
  takeaway.dataset.room = lesson?.takeaway ?? "";

  const label = homeScroll === undefined ? words().fullPage : words().wayBack;
  const wayBack = create("button", { id: "way-back" }, label);
  const ways = isDetour ? [...(lesson?.links ?? []), wayBack] : [];
  const markup = ways.map((way) => way.outerHTML).join("");
  if (markup !== find("div", "#ways").innerHTML) find("div", "#ways").replaceChildren(...ways);
  find("div", "#detour").hidden = !isDetour;
  find("nav").hidden = isDetour;

  const subject = lesson ? `${number} ${pageLang()}` : "";
  if (subject !== shown) lede.replaceChildren(...(lesson?.question ?? [invitation]));
  shown = subject;
}
