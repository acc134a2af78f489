// The lessons: each is a state that asks a question, and a sentence that waits for the reader's answer.

import type { FullState, State } from "../api/types.js";
import { type Texts, toTexts } from "../core/settings.js";
import type { PageWords } from "../words/index.js";
import { create, find } from "./dom.js";
import { words } from "./language.js";
import { writeLink } from "./link.js";

interface Lesson {
  name: keyof PageWords["lessons"];
  state: State & { tree: string };
  /** The whole answer at a glance, for a reader who asks for it. */
  overlay?: keyof PageWords["overlays"];
}

const EXAMPLE = "[1,2,3,4,5,6,7,8,9,10,11]";
/** Links name a lesson by its number here. */
const LESSONS: Lesson[] = [
  { name: "regions", state: { tree: EXAMPLE, x: 3, predict: true } },
  { name: "down", state: { tree: "[1,2,null,3,4,5,6,null,null,7]", x: 2, predict: true } },
  { name: "oneRegion", state: { tree: "[1,2,3,4,5]", x: 2, mode: "play" } },
  { name: "anyY", state: { tree: EXAMPLE, x: 3, predict: true }, overlay: "every-y" },
  { name: "half", state: { tree: "[1,null,2,null,3]", x: 2, predict: true } },
  { name: "names", state: { tree: "[6,3,null,7,4,null,null,null,2,null,1,null,5]", x: 3, predict: true } },
  { name: "centre", state: { tree: EXAMPLE, x: 1, predict: true }, overlay: "every-x" },
  { name: "odd", state: { tree: "[1,2,3,4]", x: 1, mode: "play" } },
];

const lessonAt = (number: string | undefined): Lesson | undefined => LESSONS[Number(number) - 1];
const linkTo = (number: number): string => writeLink({ lesson: `${number}` });

/** Undefined if there is no such lesson. */
export function lessonTexts(number: string | undefined): Texts | undefined {
  const lesson = lessonAt(number);
  // The shading would give the answer away. The reader's own answer brings it.
  const show = lesson?.state.predict ? "x panel" : null;
  return lesson && toTexts({ ...lesson.state, show, controls: "none", fixed: true });
}

export interface LessonText {
  question: (Node | string)[];
  /** What to do, until it has been done. */
  prompt: string | null;
  takeaway: string;
  links: HTMLAnchorElement[];
}

export function lessonText(number: string | undefined, state: FullState): LessonText | undefined {
  const lesson = lessonAt(number);
  if (!lesson) return undefined;
  const said = words();
  const { question, takeaway } = said.lessons[lesson.name];
  const { overlay } = lesson;
  const size = lesson.state.tree.match(/\d+/g)?.length;
  const isPlay = state.mode === "play";
  const isDone = isPlay ? state.moves.length + 2 === size : !state.predict || state.y !== null;
  const links = [];
  if (overlay) {
    const { predict, show, ...answered } = lessonTexts(number) ?? {};
    const href = writeLink({ lesson: number, ...answered, overlay });
    links.push(create("a", { href, className: "button" }, said.overlays[overlay]));
  }
  if (Number(number) < LESSONS.length) {
    const href = linkTo(Number(number) + 1);
    links.push(create("a", { href, className: isDone ? "button primary" : "button" }, said.nextLesson));
  }
  return {
    question: [create("b", {}, said.lesson(Number(number), LESSONS.length)), question],
    prompt: isDone ? null : isPlay ? said.playFirst : said.answerFirst,
    takeaway,
    links,
  };
}

export function setUpMenu(): void {
  const [menu, summary] = [find("details", "#lessons"), find("summary", "#lessons-name")];
  const item = ({ name }: Lesson, index: number): HTMLElement => {
    const { title, question } = words().lessons[name];
    return create("li", {}, create("a", { href: linkTo(index + 1) }, create("b", {}, title), question));
  };
  summary.addEventListener("click", () => find("ol", "#lesson-list").replaceChildren(...LESSONS.map(item)));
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
