// The lessons: each is a state that asks a question. What they say is in www/words.

import type { State } from "../api/types.js";
import { type Texts, toTexts } from "../core/settings.js";
import type { PageWords } from "../words/index.js";

export interface Lesson {
  name: keyof PageWords["lessons"];
  /** What the reader does: name a y, play a game, give the three counts, or write the solution. */
  task: "answer" | "play" | "count" | "write";
  tree: string;
  x: number;
  /** The whole answer at a glance, for a reader who has found theirs. */
  overlay?: keyof PageWords["overlays"];
}

/** Links name a lesson by its number here. An older link may bring another tree, of which its words must stay true. */
export const LESSONS: Lesson[] = [
  { name: "regions", task: "answer", tree: "[1,2,3,null,4,5,6,7,8,null,null,9,10,11]", x: 4 },
  { name: "down", task: "answer", tree: "[1,2,null,3,4,5,6,null,null,7]", x: 2 },
  { name: "oneRegion", task: "play", tree: "[1,2,3,4,5]", x: 2 },
  {
    name: "anyY",
    task: "answer",
    tree: "[1,2,3,4,5,6,7,null,null,null,null,null,null,8,null,9,10,11,12,null,13]",
    x: 3,
    overlay: "every-y",
  },
  { name: "half", task: "answer", tree: "[1,null,2,null,3]", x: 2 },
  { name: "names", task: "answer", tree: "[6,3,null,7,4,null,null,null,2,null,1,null,5]", x: 3 },
  { name: "centre", task: "answer", tree: "[1,2,3,4,5,6,7,8,9,10,11]", x: 1, overlay: "every-x" },
  { name: "odd", task: "play", tree: "[1,2,3,4]", x: 1 },
  { name: "counts", task: "count", tree: "[5,9,2,4,11,12,7,1,8,3,null,null,null,10,13,null,6]", x: 9 },
  { name: "code", task: "write", tree: "[1,2,3]", x: 1 },
];

/** The shading would give an answer away, so the reader's own answer brings it. Writing needs no picture. */
const SETTINGS: Record<Lesson["task"], State> = {
  answer: { predict: true, show: "x panel" },
  play: { mode: "play" },
  count: { show: "x panel" },
  write: { show: "none" },
};

/** What keeps the reader to the lesson's own tree and x. */
export const LOCKED: Texts = toTexts({ controls: "none", fixed: true });

export const lessonAt = (number: string | undefined): Lesson | undefined => LESSONS[Number(number) - 1];

/** The state in which a lesson opens. Undefined if there is no such lesson. */
export function lessonTexts(number: string | undefined): Texts | undefined {
  const lesson = lessonAt(number);
  if (!lesson) return undefined;
  const { task, tree, x } = lesson;
  return { ...toTexts({ tree, x, ...SETTINGS[task] }), ...LOCKED };
}
