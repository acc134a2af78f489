// A tree in wasm memory, with what its text said. Whoever makes one frees it.

import { failure } from "./errors.js";
import type { Notation, Note, Solution, TreeInput } from "./types.js";
import { CoreTree } from "./wasm.js";

export const MAX_NODES = 2 ** 20;
export const MAX_TEXT = 32 * 2 ** 20;
export const SHAPES = ["complete", "random", "chain", "zigzag", "caterpillar"] as const;

export type Shape = (typeof SHAPES)[number];
export type Edit = "add-left" | "add-right" | "swap" | "remove";
export type Mend = Notation | "renumber";

export interface Facts {
  size: number;
  height: number;
  x: number | null;
  /** Whether the tree's text must be stored with `notation=level-order`. */
  needsNotation: boolean;
  notes: (Note & { mends: Mend[] })[];
}

export interface ReadOptions {
  notation: Notation | null;
  renumber?: boolean;
  /** The text is still being typed, so a list need not be closed. */
  draft?: boolean;
}

export class Reading {
  readonly facts: Facts;
  #text: string | undefined;

  private constructor(readonly core: CoreTree) {
    this.facts = core.facts();
  }

  static of(input: TreeInput, { notation, renumber = false, draft = false }: ReadOptions): Reading {
    if (typeof input !== "string" && !Array.isArray(input)) {
      throw failure("syntax", "Give the tree as a string, or as an array of numbers and nulls.", {
        start: 0,
        end: 0,
      });
    }
    // Refused here, since wasm memory never shrinks once the input is copied into it.
    if (input.length > MAX_TEXT) throw tooLarge(input.length);
    if (typeof input !== "string") return new Reading(CoreTree.readList(toNumbers(input), notation));
    return new Reading(CoreTree.read(input, notation, renumber, draft));
  }

  /** Null when the size is not allowed. */
  static generate(shape: Shape, size: number): Reading | null {
    const core =
      Number.isInteger(size) && size > 0 && size <= MAX_NODES && CoreTree.generate(shape, size, seed());
    return core ? new Reading(core) : null;
  }

  /** A small tree whose `facts.x` is the one to guess the answer for. */
  static puzzle(): Reading {
    return new Reading(CoreTree.puzzle(seed()));
  }

  /** Canonical level order. */
  get text(): string {
    this.#text ??= this.core.text();
    return this.#text;
  }

  solve(x: number): Solution {
    return this.core.solve(x);
  }

  neighbours(node: number): { left: number | null; right: number | null; parent: number | null } {
    const [left, right, parent]: [number | null, number | null, number | null] = this.core.neighbours(node);
    return { left, right, parent };
  }

  /** Null when the edit is impossible at that node. */
  edited(edit: Edit, node: number): Reading | null {
    const core = this.core.edit(edit, node);
    return core ? new Reading(core) : null;
  }

  free(): void {
    this.core.free();
  }
}

export function tooLarge(length: number): Error {
  return failure("too-large", "This input is over 32 MiB. Use a smaller one.", { start: 0, end: length });
}

/** NaN stands for a gap, and Infinity for anything the core should refuse. */
function toNumbers(items: readonly unknown[]): Float64Array {
  const numbers = new Float64Array(items.length);
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const isNumber = typeof item === "number" && !Number.isNaN(item);
    numbers[index] =
      item === null || item === undefined ? Number.NaN : isNumber ? item : Number.POSITIVE_INFINITY;
  }
  return numbers;
}

function seed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
