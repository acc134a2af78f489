// Making failures, telling them from bugs, and saying where in a text they are.

import type { ErrorCode, GameError } from "./types.js";

export function failure(code: ErrorCode, message: string, span?: { start: number; end: number }): GameError {
  return Object.assign(new Error(message), { code }, span);
}

export function isFailure(error: unknown): error is GameError {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}

/** Runs `work` and returns its failure instead of throwing it. A bug is still thrown. */
export function attempt<T>(work: () => T): T | GameError {
  try {
    return work();
  } catch (error) {
    if (isFailure(error)) return error;
    throw error;
  }
}

/** Both count from 1. */
export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let lineStart = text.startsWith("\ufeff") ? 1 : 0;
  for (const { index, 0: lineEnd } of text.slice(0, offset).matchAll(/\r\n?|\n/g)) {
    line++;
    lineStart = index + lineEnd.length;
  }
  return { line, column: Math.max(offset - lineStart, 0) + 1 };
}
