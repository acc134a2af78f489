// The vocabulary that attributes, links and `toSvg` share: its names, its defaults and its text form.

import { attempt, failure, isFailure } from "./errors.js";
import type { FullState, GameError, State } from "./types.js";

export type Name = keyof FullState;
/** The state as attributes and links hold it. What is absent has its default. */
export type Texts = { [name in Name]?: string };

export const DEFAULTS: Readonly<FullState> = {
  tree: "[1,2,3,4,5,6,7,8,9,10,11]",
  notation: null,
  x: null,
  mode: "regions",
  overlay: "none",
  predict: false,
  side: "blue",
  y: null,
  moves: [],
  step: 0,
  code: "python",
  controls: "modes overlay",
  theme: "auto",
};

export const NAMES = Object.keys(DEFAULTS) as Name[];

export const CHOICES = {
  notation: ["level-order", "heap", "preorder"],
  mode: ["regions", "play", "steps", "brute-force"],
  overlay: ["none", "every-x", "every-y"],
  side: ["red", "blue", "both"],
  code: ["python", "go", "rust"],
  theme: ["auto", "light", "dark"],
} as const satisfies { [name in Name]?: readonly FullState[name][] };

const CONTROLS = ["modes", "overlay", "edit"] as const;
export type Control = (typeof CONTROLS)[number];

function reject(name: Name, text: string, advice: string): never {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  throw failure("bad-state", `${name} cannot be “${shown}”. Use ${advice}.`);
}

function oneOf<Choosable extends keyof typeof CHOICES>(name: Choosable) {
  const choices: readonly (typeof CHOICES)[Choosable][number][] = CHOICES[name];
  return (text: string) =>
    choices.find((choice) => choice === text.toLowerCase()) ??
    reject(name, text, `one of ${choices.join(", ")}`);
}

/** Whether a number names a node is for the core to say. */
function number(name: Name, text: string, advice: string): number {
  return /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : reject(name, text, advice);
}

function words(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

const READERS: { [name in Name]: (text: string) => FullState[name] } = {
  tree: (text) => text,
  notation: oneOf("notation"),
  x: (text) => number("x", text, "a node's value"),
  mode: oneOf("mode"),
  overlay: oneOf("overlay"),
  predict: (text) => text.toLowerCase() !== "false",
  side: oneOf("side"),
  y: (text) => (text === "none" ? text : number("y", text, "a node's value, or none")),
  moves: (text) =>
    words(text.replace(/^\[|\]$/g, "")).map((move) => number("moves", move, "node values, like 6,2")),
  step: (text) => (/^\d+$/.test(text) ? Number(text) : reject("step", text, "a whole number from 0")),
  code: oneOf("code"),
  controls: (text) =>
    text === "none" || text === "all" || words(text).every((word) => CONTROLS.some((known) => known === word))
      ? text
      : reject("controls", text, `none, all, or some of ${CONTROLS.join(", ")}`),
  theme: oneOf("theme"),
};

/** One value from its text. An empty text is an absent one, but for `tree` and the flag `predict`. */
export function readValue<N extends Name>(name: N, text: string | undefined): FullState[N] {
  const trimmed = name === "tree" ? text : text?.trim();
  const isAbsent = trimmed === undefined || (trimmed === "" && name !== "tree" && name !== "predict");
  return isAbsent ? DEFAULTS[name] : READERS[name](trimmed);
}

/** A wrong value gives way to its default, and the first is reported. */
export function readState(texts: Texts): { state: FullState; problem: GameError | null } {
  const state = { ...DEFAULTS, moves: [] };
  let problem: GameError | null = null;
  for (const name of NAMES) {
    const value = texts[name] === undefined ? state[name] : attempt(() => readValue(name, texts[name]));
    if (isFailure(value)) problem ??= value;
    else Object.assign(state, { [name]: value });
  }
  return { state, problem };
}

/** One value as text; `undefined` when it needs none. */
export function writeValue(name: Name, value: State[Name]): string | undefined {
  if (value === null || value === undefined || (value === false && name === "predict")) return undefined;
  if (name === "predict" && value === true) return "";
  if (!Array.isArray(value)) return String(value);
  return name === "tree" ? `[${Array.from(value, (item) => item ?? "null")}]` : value.join() || undefined;
}

export function writeState(state: State): Texts {
  const texts: Texts = {};
  for (const name of NAMES) {
    const text = writeValue(name, state[name]);
    if (text !== undefined) texts[name] = text;
  }
  return texts;
}

export function hasControl(controls: string, control: Control): boolean {
  return controls === "all" || words(controls).includes(control);
}
