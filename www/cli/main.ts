// The command line: a thin skin over the API.

import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { isFailure, lineAndColumn } from "../api/errors.js";
import { decodeText } from "../api/files.js";
import { CHOICES, readState } from "../api/state.js";
import { type FullState, parseTree, type Tree } from "../index.js";
import { serve } from "./serve.js";

const HELP = `LeetCode 1145, Binary Tree Coloring Game.

Usage:
  tree-coloring-game [--port N]                      serve the page on 127.0.0.1
  tree-coloring-game solve [FILE] [--x N] [--json]   count x's regions and say who wins
  tree-coloring-game svg [FILE] [--x N] [state]      write a picture to standard output

Without FILE, or with -, the tree is read from standard input. Without --x, the text's own x is used.

State:
${Object.entries(CHOICES)
  .map(([name, choices]) => `  --${name} ${choices.join("|")}`)
  .join("\n")}
  --predict  --y N|none  --moves N,N,...  --step N

Exit status: 0 done, 1 bad input, 2 bad usage.`;

const TEXT = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;
const COMMON = { help: { ...FLAG, short: "h" }, version: { ...FLAG, short: "v" } };
const READING = { ...COMMON, x: TEXT, notation: TEXT };
const PICTURE = { mode: TEXT, overlay: TEXT, side: TEXT, y: TEXT, moves: TEXT, step: TEXT, predict: FLAG };
const OPTIONS = {
  serve: { ...COMMON, port: TEXT },
  solve: { ...READING, json: FLAG },
  svg: { ...READING, ...PICTURE, code: TEXT, controls: TEXT, theme: TEXT },
};

class BadUsage extends Error {}
class BadInput extends Error {}

function readArguments(args: string[]) {
  const command = (["serve", "solve", "svg"] as const).find((name) => name === args[0]);
  // `--x -3` is a value, though it looks like an option.
  const joined = args
    .slice(command ? 1 : 0)
    .join("\0")
    .replace(/(--\w+)\0(-\d)/g, "$1=$2");
  try {
    const options = OPTIONS[command ?? "serve"];
    const { values, positionals } = parseArgs({
      args: joined ? joined.split("\0") : [],
      options,
      allowPositionals: true,
    });
    const texts: Record<string, string> = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, String(value)]),
    );
    return { command: command ?? "serve", texts, positionals };
  } catch (error) {
    throw new BadUsage(String(error instanceof Error ? error.message : error).split(". ")[0]);
  }
}

async function readTree(file: string, state: FullState): Promise<Tree> {
  if (file === "-" && process.stdin.isTTY) throw new BadUsage("Name a file, or pipe a tree in");
  const name = file === "-" ? "stdin" : file;
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error: Error) => {
    throw new BadInput(`${name} cannot be read: ${error.message}`);
  });
  const text = decodeText(bytes);
  const tree = await parseTree(text, state).catch((error: unknown) => {
    if (!isFailure(error) || error.start === undefined) throw error;
    const { line, column } = lineAndColumn(text, error.start);
    throw new BadInput(`${name}, line ${line}, column ${column}: ${error.message}`);
  });
  for (const note of tree.notes) console.error(`note: ${note.message}`);
  return tree;
}

function solve(tree: Tree, x: number | null, asJson: boolean): string {
  if (x === null) {
    const wasAbsent = tree.notes.some((note) => note.code === "x-absent");
    throw new (wasAbsent ? BadInput : BadUsage)("Say which node Red takes, with --x N");
  }
  const solution = tree.solve(x);
  if (asJson) return JSON.stringify({ n: tree.size, x, ...solution });
  const { left, right, parent, winner, bestY } = solution;
  return `n = ${tree.size}, x = ${x}: left ${left}, right ${right}, parent side ${parent}
winner: ${winner}; best y: ${bestY ?? "none"}
${winner === "blue"}`;
}

async function run(args: string[]): Promise<string> {
  const { command, texts, positionals } = readArguments(args);
  if (texts.help) return HELP;
  if (texts.version) return version;
  const extra = positionals[command === "serve" ? 0 : 1];
  if (extra !== undefined) throw new BadUsage(`Unexpected argument '${extra}'`);
  if (command === "serve") {
    const port = texts.port === undefined ? null : Number(texts.port);
    if (port !== null && !(Number.isInteger(port) && port >= 0 && port < 65536))
      throw new BadUsage("Use a port from 0 to 65535");
    return `The page is at ${await serve(port)} (Ctrl+C stops it)`;
  }
  const { state, problem } = readState(texts);
  if (problem) throw new BadUsage(`--${problem.message.slice(0, -1)}`);
  const tree = await readTree(positionals[0] ?? "-", state);
  return command === "svg" ? tree.toSvg(state).trimEnd() : solve(tree, state.x ?? tree.x, "json" in texts);
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof BadUsage || error instanceof BadInput || isFailure(error))) throw error;
  const isUsage = error instanceof BadUsage;
  console.error(`tree-coloring-game: ${error.message}${isUsage ? ". See --help." : ""}`);
  process.exitCode = isUsage ? 2 : 1;
}
