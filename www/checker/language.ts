// What the checker has to know of a programming language. Each one is a file in `languages`.

import type { Source } from "./source.js";

export interface Language {
  name: string;
  /** Of a solution's file. */
  extensions: string[];
  /** The checker's file, whose template has the same name. */
  file: string;
  command: string;
  /** What LeetCode calls. */
  method: string;
  /** Finds the method's definition, in this language alone. */
  signature: RegExp;
  /** The method with nothing in it. */
  starter: string;
  /** Finds comments and strings. */
  literals: RegExp;
  /** Finds what ties a file to its project, and so cannot stand in the checker. */
  ties(source: Source): RegExp[];
  /** Makes a comment of some code, where a block comment will not do. */
  comment?(code: string): string;
  /** Whether the template must supply a name, such as TreeNode. */
  needs?(source: Source, name: string): boolean;
  /** The template's slots that are this language's own, or that it fills in its own way. */
  slots?(source: Source, common: Slots): Slots;
}

/** The text for each `__NAME__` in a template. */
export type Slots = Record<string, string>;
