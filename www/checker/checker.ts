// A solution and a language make a checker: one program that tries the solution on the core's cases.
//
// A template is a source file with `__SLOTS__`. What stands between `// @if-needed Name` and `// @end` is kept
// only if the solution needs that name, which it does not if it has its own.

import { CASES, TEMPLATES } from "../core/generated/checker.js";
import type { Code, Lang } from "../core/generated/types.js";
import { wordsOfChecker } from "../words/index.js";
import type { Language, Slots } from "./language.js";
import { guessCode, isIn, LANGUAGES } from "./languages/index.js";
import { Source } from "./source.js";

/** In characters. It is over a hundred times a usual solution. */
export const LONGEST_SOLUTION = 200_000;
/** How long one case may take. */
const SECONDS = 2;
/** How much a report shows of what the solution printed: the end, where a crash is. */
const LOG_LENGTH = 4000;

/** The text is no solution in that language. The message says what to change. */
export class SolutionError extends Error {}

export interface Checker {
  text: string;
  /** One for each part of the solution that was made a comment. The rest stands as it was written. */
  notes: string[];
}

/** Without a solution, the checker has a marked place for one. */
export function makeChecker(solution: string | null, code: Code, lang: Lang): Checker {
  const language = LANGUAGES[code];
  const words = wordsOfChecker(lang);
  const place = `${comment(words.place, language)}\n${comment(language.starter.trimEnd(), language)}\n`;
  const given = solution?.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n") ?? place;
  if (solution !== null) refuseOtherTexts(given, language, lang);

  const { text, ties } = commentOutTies(new Source(given, language.literals), language);
  const source = new Source(text, language.literals);
  const common: Slots = {
    ...words.file,
    RUN: words.run(language.file, language.command),
    SECONDS: `${SECONDS}`,
    LOG_LENGTH: `${LOG_LENGTH}`,
    SOLUTION: text,
    CASES,
  };
  const slots = { ...common, ...language.slots?.(source, common) };

  const template = (TEMPLATES[language.file] ?? "").replace(
    /^\/\/ @if-needed (\w+)\n(.*?)^\/\/ @end\n/gms,
    (_, name: string, supplied: string) => (language.needs?.(source, name) ? supplied : ""),
  );
  return {
    // In one pass, so that nothing in the solution is taken for a slot.
    text: template.replace(/__([A-Z][A-Z_]*)__/g, (slot, name: string) => slots[name] ?? slot),
    notes: ties.map(({ line, part }) => words.commentedOut(line, part)),
  };
}

function comment(code: string, language: Language): string {
  return language.comment?.(code) ?? `/* ${code} */`;
}

function refuseOtherTexts(text: string, language: Language, lang: Lang): void {
  const words = wordsOfChecker(lang);
  if (text.length > LONGEST_SOLUTION) throw new SolutionError(words.tooLong(LONGEST_SOLUTION));
  if (text.includes(CASES.slice(0, 80))) throw new SolutionError(words.isChecker);
  if (isIn(language, text)) return;
  const other = guessCode(text);
  if (other) throw new SolutionError(words.otherLanguage(LANGUAGES[other].name, language.name));
  if (!new Source(text, language.literals).code.includes(language.method))
    throw new SolutionError(words.noMethod(language.method));
}

/** A `package` line, or the import of a project's own TreeNode, cannot work in a file that stands alone. */
function commentOutTies(
  source: Source,
  language: Language,
): { text: string; ties: { line: number; part: string }[] } {
  const matches = language.ties(source).flatMap((pattern) => source.find(pattern));
  const ties = [];
  let text = "";
  let done = 0;
  for (const { index, 0: part } of matches.sort((a, b) => a.index - b.index)) {
    if (index < done) continue;
    text += source.text.slice(done, index);
    ties.push({ line: text.split("\n").length, part: part.replace(/\s+/g, " ") });
    text += comment(part, language);
    done = index + part.length;
  }
  return { text: text + source.text.slice(done), ties };
}
