// The command line's words, as a command with its flags.

import { parseArgs } from "node:util";
import { isFlag, NAMES, SETTINGS } from "../www/core/settings.js";
import type { CommandWords } from "../www/words/index.js";

const COMMANDS = ["serve", "solve", "svg", "checker", "cases"] as const;
const LANGS = SETTINGS.find(({ name }) => name === "lang")?.choices ?? [];
const TEXT = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;
const COMMON = { help: { ...FLAG, short: "h" }, version: { ...FLAG, short: "v" }, lang: TEXT };
const STATE = NAMES.filter((name) => name !== "tree").map((name) => [name, isFlag(name) ? FLAG : TEXT]);
const OPTIONS: Record<Call["command"], Record<string, typeof TEXT | typeof FLAG>> = {
  serve: { ...COMMON, port: TEXT },
  solve: { ...COMMON, x: TEXT, notation: TEXT, json: FLAG, mistakes: FLAG },
  svg: { ...COMMON, ...Object.fromEntries(STATE), animate: FLAG },
  checker: { ...COMMON, code: TEXT },
  cases: { ...COMMON, count: TEXT, seed: TEXT },
};

export interface Call {
  command: (typeof COMMANDS)[number];
  flags: Record<string, string | undefined>;
  positionals: string[];
  /** The first thing wrong. It is a function, since the language is not known yet. */
  usageMessage?: (words: CommandWords) => string;
}

export function readArguments(args: string[]): Call {
  const named = COMMANDS.find((name) => name === args[0]);
  const call: Call = { command: named ?? "serve", flags: {}, positionals: [] };
  const options = OPTIONS[call.command];
  // Not strict, which would refuse `--x -3` and complain in English only.
  const { tokens } = parseArgs({ args: args.slice(named ? 1 : 0), options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "positional") call.positionals.push(token.value);
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    const type = Object.hasOwn(options, name) && options[name]?.type;
    if (!type) call.usageMessage ??= (words) => words.unknownOption(rawName);
    else if (type === "boolean" && value !== undefined)
      call.usageMessage ??= (words) => words.takesNoValue(rawName);
    else if (type === "string" && (value?.startsWith("--") ?? true))
      call.usageMessage ??= (words) => words.needsValue(rawName);
    else call.flags[name] = value ?? "true";
  }
  const { lang } = call.flags;
  if (lang?.trim() && !LANGS.includes(lang.trim().toLowerCase().replace(/-.*/, "")))
    call.usageMessage ??= (words) => words.badChoice("--lang", lang, LANGS);
  const takesFile = call.command !== "serve" && call.command !== "cases";
  const extra = call.positionals[takesFile ? 1 : 0];
  if (extra !== undefined) call.usageMessage ??= (words) => words.unexpected(extra);
  return call;
}

/** The state's flags, for the help. */
export function stateFlags(): string {
  const lists = ["controls", "show", "highlight"];
  const choosable = SETTINGS.filter(({ choices }) => choices.length).map(
    ({ name, choices }) => `  --${name} ${choices.join(lists.includes(name) ? "," : "|")}`,
  );
  const flags = NAMES.filter(isFlag).map((name) => `  --${name}`);
  return [...choosable, `  --y N|none  --moves N,N,...  --step N${flags.join("")}`].join("\n");
}
