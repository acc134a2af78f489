// The command line: a thin skin over the API.

import { version } from "../package.json";
import type { ParsedTree } from "../www/api/tree.js";
import { toNumber } from "../www/core/settings.js";
import { type GameError, type ParseOptions, parseTree, type Tree, testCases } from "../www/index.js";
import { langOf, wordsOfCommand } from "../www/words/index.js";
import { readArguments, stateFlags } from "./arguments.js";
import { checker } from "./checker.js";
import { CommandError, tell, UsageError } from "./errors.js";
import { nameOf, readText } from "./files.js";
import { serve } from "./serve.js";

const { command, flags, positionals, usageMessage } = readArguments(process.argv.slice(2));
const lang = langOf(flags.lang);
const words = wordsOfCommand(lang);

function isGameError(error: unknown): error is GameError {
  return error instanceof Error && "code" in error;
}

async function readTree(file: string): Promise<Tree> {
  if (file === "-" && process.stdin.isTTY) throw new UsageError(words.needsInput);
  const tree = await parseTree(await readText(file, words), flags as ParseOptions).catch((error: unknown) => {
    if (!isGameError(error) || !error.line || !error.column) throw error;
    throw new CommandError(words.at(nameOf(file), error.line, error.column, error.message));
  });
  const taken = (tree as ParsedTree).taken();
  if (taken) tell(taken);
  for (const note of tree.notes) tell(words.note(note.message));
  return tree;
}

function solve(tree: Tree): string {
  const x = flags.x?.trim() ? toNumber(flags.x) : tree.x;
  if (Number.isNaN(x)) throw new UsageError(words.badX);
  if (x === null)
    throw new (tree.notes.some(({ code }) => code === "x-absent") ? CommandError : UsageError)(words.needsX);
  const solution = tree.solve(x);
  const mistakes = flags.mistakes ? tree.mistakes(x) : undefined;
  if (flags.json) return JSON.stringify({ n: tree.size, x, ...solution, mistakes });
  const list = mistakes?.map(({ code, message }) => `${code}: ${message}`) ?? [];
  if (mistakes?.length === 0) list.push(words.noMistakes);
  // The answer stays on the last line, where scripts look for it.
  return [words.solution(tree.size, x, solution), ...list, solution.winner === "blue"].join("\n");
}

async function cases(): Promise<string> {
  const number = (flag: string | undefined): number | null => (flag === undefined ? null : toNumber(flag));
  const all = await testCases({ count: number(flags.count), seed: number(flags.seed), lang });
  return all.map((one) => JSON.stringify(one)).join("\n");
}

async function run(): Promise<string> {
  if (flags.help) return words.help(stateFlags());
  if (flags.version) return version;
  if (usageMessage) throw new UsageError(usageMessage(words));
  if (command === "serve") {
    const port = flags.port === undefined ? null : toNumber(flags.port);
    if (port !== null && !(Number.isInteger(port) && port >= 0 && port < 65536))
      throw new UsageError(words.badPort);
    return words.serving(`${await serve(port)}${flags.lang ? `#x=3&lang=${lang}` : ""}`);
  }
  if (command === "checker") return checker(positionals[0], flags.code, lang);
  if (command === "cases") return cases();
  const tree = await readTree(positionals[0] ?? "-");
  return command === "solve" ? solve(tree) : tree.toSvg({ ...flags, animate: "animate" in flags }).trimEnd();
}

function fail(message: string, status: number): void {
  tell(`tree-coloring-game: ${message}`);
  process.exitCode = status;
}

// A closed pipe only means that the reader, such as `head`, has had enough.
process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE") fail(words.unwritable(message), 1);
});
try {
  process.stdout.write(`${await run()}\n`);
} catch (error) {
  if (error instanceof UsageError) fail(words.seeHelp(error.message), 2);
  else if (isGameError(error) && error.setting) fail(words.seeHelp(`--${error.message}`), 2);
  else if (error instanceof CommandError || isGameError(error)) fail(error.message, 1);
  else throw error;
}
