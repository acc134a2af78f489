// The six languages, and how to tell which one a solution is in.

import type { Code } from "../../core/generated/types.js";
import type { Language } from "../language.js";
import { Source } from "../source.js";
import { cpp } from "./cpp.js";
import { go } from "./go.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

export const LANGUAGES: Record<Code, Language> = { python, java, cpp, javascript, go, rust };
export const CODES = Object.keys(LANGUAGES) as Code[];

/** By how the method is defined, outside comments. */
export function guessCode(solution: string): Code | undefined {
  return CODES.find((code) => isIn(LANGUAGES[code], solution));
}

export function isIn({ literals, signature }: Language, solution: string): boolean {
  return signature.test(new Source(solution, literals).code);
}
