/// <reference lib="esnext.disposable" preserve="true" />
// The public types. Nodes are always named by their value. What the core defines is generated from it.

import type * as Core from "../core/generated/types.js";

export type {
  BruteForceResult,
  Code as Language,
  Lang,
  Mode,
  Notation,
  Note,
  Overlay,
  Player,
  Progress,
  Score,
  Seat as Side,
  SolutionView as Solution,
  Span,
  ThemeChoice as Theme,
  Winner,
} from "../core/generated/types.js";

export type TreeInput = string | readonly (number | null)[];

export interface ParseOptions {
  notation?: Core.Notation | null;
  /** The language of the tree's notes and errors. */
  lang?: Core.Lang | null;
}

export interface TestCaseOptions {
  /** From 1 to 100,000, and 40 by default. */
  count?: number | null;
  /** From 0 to 4,294,967,295, and 1 by default. */
  seed?: number | null;
  /** The language of errors. */
  lang?: Core.Lang | null;
}

/** LeetCode's three arguments, with the tree in level order, and the right answer. */
export interface TestCase {
  root: (number | null)[];
  n: number;
  x: number;
  expected: boolean;
}

export interface BruteForceOptions {
  /** An abort rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Core.Progress): void;
}

/** The state with every default filled in, as `statechange` carries it. */
export interface FullState extends Core.Settings {
  tree: string;
}

/** One vocabulary for attributes, links and `toSvg`. */
export type State = { [Name in Exclude<keyof FullState, "tree" | "moves">]?: FullState[Name] | null } & {
  tree?: TreeInput | null;
  moves?: readonly number[] | string | null;
};

/** A node, with its neighbours' values and its place in a drawing. */
export interface TreeNode {
  value: number;
  parent: number | null;
  left: number | null;
  right: number | null;
  /** The root's is 0. */
  depth: number;
  /** The place across. The root's is 0, and two nodes of one depth are at least 2 apart. */
  column: number;
}

export interface Tree {
  readonly size: number;
  /** The x that the text named. */
  readonly x: number | null;
  readonly notes: Core.Note[];
  /** The part of the input that was read as the tree. */
  readonly span: Core.Span;
  /** LeetCode's level order, such as `[1,null,2]`. */
  toString(): string;
  /** Every node, by ascending value. */
  nodes(): TreeNode[];
  solve(x: number): Core.SolutionView;
  regions(x: number): { left: number[]; right: number[]; parent: number[] };
  /** The x that do not lose for Red. */
  centroids(): number[];
  /** The final score under best play, for every y. */
  replies(x: number): (Core.Score & { y: number })[];
  /** The common wrong solutions that fail on this case. */
  mistakes(x: number): Core.Note[];
  /** The counting slips that give exactly these counts. Empty if they are right, or if none fits. */
  slips(x: number, counts: Pick<Core.SolutionView, "left" | "right" | "parent">): Core.Note[];
  play(x: number, y: number): Game;
  /** Plays every game, in slices that keep a page responsive. */
  bruteForce(x: number, options?: BruteForceOptions): Promise<Core.BruteForceResult>;
  /** A picture that stands alone. It needs no DOM, and ignores the state's `tree` and `notation`. */
  toSvg(state?: State & { animate?: boolean }): string;
  /** Gives back the memory of the tree and its games. Collection does too, but late. */
  free(): void;
  [Symbol.dispose](): void;
}

export interface Game {
  /** Forced passes are skipped. Null when the game is over. */
  readonly turn: Core.Player | null;
  /** Both players', in order, after x and y. */
  readonly moves: number[];
  owner(node: number): Core.Player | null;
  legalMoves(): number[];
  /** All moves that keep the forecast. */
  bestMoves(): number[];
  move(node: number): void;
  /** Takes back the last move, if there is one. */
  undo(): void;
  score(): Core.Score;
  /** The score at the end, under best play. */
  forecast(): Core.Score;
  /** Gives back the game's memory now. Nothing depends on it. */
  free(): void;
  [Symbol.dispose](): void;
}

export type ErrorCode =
  | "empty"
  | "syntax"
  | "orphan"
  | "duplicate"
  | "too-large"
  | "unknown-node"
  | "illegal-move"
  | "freed"
  | "bad-state"
  | "no-wasm"
  | "internal";

/** Every failure. Its message says what to change. */
export interface GameError extends Error {
  code: ErrorCode;
  /** For an input error, offsets into the string or array as it was given. */
  start?: number;
  end?: number;
  /** The same start as people count, from 1. */
  line?: number;
  column?: number;
  /** For `bad-state`, the name of the setting whose text could not be read. */
  setting?: string;
}
