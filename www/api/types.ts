/// <reference lib="esnext.disposable" preserve="true" />
// The public types. Nodes are always named by their value.

export type TreeInput = string | readonly (number | null)[];
export type Notation = "level-order" | "heap" | "preorder";
export type Player = "red" | "blue";
/** LeetCode's answer is `winner === "blue"`. */
export type Winner = Player | "draw";
export type Mode = "regions" | "play" | "steps" | "brute-force";
export type Overlay = "none" | "every-x" | "every-y";
export type Side = Player | "both";
export type Language = "python" | "go" | "rust";
export type Theme = "auto" | "light" | "dark";

export interface Score {
  red: number;
  blue: number;
}

export interface Solution {
  left: number;
  right: number;
  parent: number;
  winner: Winner;
  /** x's neighbour in the largest region, also when Blue loses. Null only in a tree of one node. */
  bestY: number | null;
}

export interface Note {
  code: string;
  message: string;
}

export interface Progress {
  games: number;
  finished: { y: number; blue: number }[];
}

export interface BruteForceOptions {
  /** An abort rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface BruteForceResult {
  winner: Winner;
  /** Blue's best total. */
  blue: number;
  games: number;
}

/** The state with every default filled in, as `statechange` carries it. */
export interface FullState {
  tree: string;
  notation: Notation | null;
  x: number | null;
  mode: Mode;
  overlay: Overlay;
  /** Hides counts and verdict until `y` holds the answer. */
  predict: boolean;
  /** Who the reader plays. */
  side: Side;
  y: number | "none" | null;
  /** Both players' nodes in the order played, without passes. */
  moves: number[];
  step: number;
  code: Language;
  /** `none`, `all`, or some of `modes overlay edit`. */
  controls: string;
  theme: Theme;
}

/** One vocabulary for attributes, links and `toSvg`. */
export type State = { [Name in Exclude<keyof FullState, "tree" | "moves">]?: FullState[Name] | null } & {
  tree?: TreeInput | null;
  moves?: readonly number[] | string | null;
};

export interface Tree {
  readonly size: number;
  /** The x that the text named. */
  readonly x: number | null;
  readonly notes: Note[];
  /** LeetCode's level order, such as `[1,null,2]`. */
  toString(): string;
  solve(x: number): Solution;
  regions(x: number): { left: number[]; right: number[]; parent: number[] };
  /** The x that do not lose for Red. */
  centroids(): number[];
  /** The final score under best play, for every y. */
  replies(x: number): (Score & { y: number })[];
  play(x: number, y: number): Game;
  /** Plays every game, in slices that keep a page responsive. */
  bruteForce(x: number, options?: BruteForceOptions): Promise<BruteForceResult>;
  /** A picture that stands alone. It needs no DOM, and ignores the state's `tree` and `notation`. */
  toSvg(state?: State): string;
  /** Gives back the memory of the tree and its games. Collection does too, but late. */
  free(): void;
  [Symbol.dispose](): void;
}

export interface Game {
  /** Forced passes are skipped. Null when the game is over. */
  readonly turn: Player | null;
  /** Both players', in order, after x and y. */
  readonly moves: number[];
  owner(node: number): Player | null;
  legalMoves(): number[];
  /** All moves that keep the forecast. */
  bestMoves(): number[];
  move(node: number): void;
  /** Takes back the last move, if there is one. */
  undo(): void;
  score(): Score;
  /** The score at the end, under best play. */
  forecast(): Score;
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
  | "no-wasm";

/** Every failure. Its message says what to change. */
export interface GameError extends Error {
  code: ErrorCode;
  /** For an input error, offsets into the string or array as it was given. */
  start?: number;
  end?: number;
}
