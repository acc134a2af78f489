// The command line: a thin skin over the API.

import { createReadStream } from "node:fs";
import { version } from "../package.json";
import { decodeText, MAX_FILE } from "../www/core/input.js";
import { toNumber } from "../www/core/settings.js";
import { type GameError, type ParseOptions, parseTree, type Tree } from "../www/index.js";
import { langOf, wordsOfCommand } from "../www/words/index.js";
import { readArguments, stateFlags, UsageError } from "./arguments.js";
import { serve } from "./serve.js";

class CommandError extends Error {}

const { command, flags, positionals, usageMessage } = readArguments(process.argv.slice(2));
const words = wordsOfCommand(langOf(flags.lang));

function isGameError(error: unknown): error is GameError {
  return error instanceof Error && "code" in error;
}

/** Stops reading at the limit. */
async function readText(file: string, name: string): Promise<string> {
  if (file === "-" && process.stdin.isTTY) throw new UsageError(words.needsInput);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_FILE) break;
    }
  } catch (error) {
    throw new CommandError(words.unreadable(name, (error as Error).message));
  }
  if (length > MAX_FILE) throw new CommandError(words.tooLarge(name));
  return decodeText(Buffer.concat(chunks));
}

async function readTree(file: string): Promise<Tree> {
  const name = file === "-" ? "stdin" : file;
  const tree = await parseTree(await readText(file, name), flags as ParseOptions).catch((error: unknown) => {
    if (!isGameError(error) || !error.line || !error.column) throw error;
    throw new CommandError(words.at(name, error.line, error.column, error.message));
  });
  for (const note of tree.notes) console.error(words.note(note.message));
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

async function run(): Promise<string> {
  if (flags.help) return words.help(stateFlags());
  if (flags.version) return version;
  if (usageMessage) throw new UsageError(usageMessage(words));
  if (command === "serve") {
    const port = flags.port === undefined ? null : toNumber(flags.port);
    if (port !== null && !(Number.isInteger(port) && port >= 0 && port < 65536))
      throw new UsageError(words.badPort);
    return words.serving(`${await serve(port)}${flags.lang ? `#x=3&lang=${langOf(flags.lang)}` : ""}`);
  }
  const tree = await readTree(positionals[0] ?? "-");
  return command === "solve" ? solve(tree) : tree.toSvg({ ...flags, animate: "animate" in flags }).trimEnd();
}

function fail(message: string, status: number): void {
  console.error(`tree-coloring-game: ${message}`);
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
