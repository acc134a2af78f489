// What the core says beside a picture. The Rust types of the same names say what each field means.

import type { Shape } from "./scene.js";
import type { Player, Score } from "./types.js";

export interface Entry {
  number: number;
  player: Player;
  node: number | null;
  cost: number;
}

export interface Panels {
  waiting: object;
  counts: { counts: [left: number, right: number, parent: number]; largest: number };
  question: object;
  outcome: { correct: boolean; log: Entry[] };
  play: {
    score: Score;
    forecast: Score;
    turn: Player | null;
    log: Entry[];
    canUndo: boolean;
    canPlayOut: boolean;
    hint: { idea: string; node: number } | null;
  };
  steps: {
    last: number;
    atX: number;
    line: string;
    stack: number[];
    depth: number;
    greatestDepth: number;
    variables: [name: string, value: number | null][];
  };
  search: { games: number; progress: number; isDone: boolean; isTooBig: boolean };
}

export type Panel = { [Kind in keyof Panels]: { kind: Kind } & Panels[Kind] }[keyof Panels];

export interface Report {
  headline: string;
  detail: string;
  answer: boolean | null;
  legend: { swatch: Shape; text: string }[];
  panel: Panel;
}
