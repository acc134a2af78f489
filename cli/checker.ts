// The `checker` command.

import { extname } from "node:path";
import { makeChecker, SolutionError } from "../www/checker/checker.js";
import { CODES, LANGUAGES } from "../www/checker/languages/index.js";
import { DEFAULTS } from "../www/core/settings.js";
import type { Lang, Language } from "../www/index.js";
import { type CommandWords, wordsOfCommand } from "../www/words/index.js";
import { CommandError, tell, UsageError } from "./errors.js";
import { nameOf, readText } from "./files.js";

export async function checker(
  file: string | undefined,
  flag: string | undefined,
  lang: Lang,
): Promise<string> {
  const words = wordsOfCommand(lang);
  const solution = file === undefined ? null : await readText(file, words);
  try {
    const { text, notes } = makeChecker(solution, chooseCode(file, flag, words), lang);
    for (const note of notes) tell(words.note(note));
    return text.trimEnd();
  } catch (error) {
    throw error instanceof SolutionError
      ? new CommandError(words.about(nameOf(file ?? "-"), error.message))
      : error;
  }
}

function chooseCode(file: string | undefined, flag: string | undefined, words: CommandWords): Language {
  if (flag !== undefined) {
    const named = CODES.find((code) => code === flag.trim().toLowerCase());
    if (!named) throw new UsageError(words.badChoice("--code", flag, CODES));
    return named;
  }
  if (file === undefined) return DEFAULTS.code;
  const extension = extname(file).slice(1).toLowerCase();
  const usual = CODES.find((code) => LANGUAGES[code].extensions.includes(extension));
  if (!usual) throw new UsageError(words.needsCode(nameOf(file), CODES));
  return usual;
}
