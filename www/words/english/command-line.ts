// The command line, in English.

import type { SolutionView } from "../../core/generated/types.js";

export const commandLine = {
  help: (state: string): string => `LeetCode 1145, Binary Tree Coloring Game.

Usage:
  tree-coloring-game [--port N]                                   serve the page on 127.0.0.1
  tree-coloring-game solve [FILE] [--x N] [--json] [--mistakes]   count x's regions and say who wins
  tree-coloring-game svg [FILE] [--x N] [--animate] [state]       write a picture to standard output
  tree-coloring-game checker [FILE] [--code LANGUAGE]             write a program that tests your solution
  tree-coloring-game cases [--count N] [--seed S]                 write test cases for a grader, as JSON lines

Without FILE, or with -, solve and svg read standard input. Without --x, the text's own x is used.
--mistakes lists the common wrong solutions that fail on the case. --animate plays a game or the steps.

checker's FILE is a solution, whose extension gives its language unless --code does. Without FILE, the
program has a marked place for one. Its second line says how to run it. cases gives 40 by default, from seed 1.

State (--code chooses a step's listing; --controls has no effect on a picture):
${state}

Exit status: 0 done, 1 bad input or output, 2 bad usage.`,
  seeHelp: (problem: string): string => `${problem} See --help.`,
  unknownOption: (option: string): string => `There is no option ${option} here.`,
  needsValue: (option: string): string => `${option} needs a value.`,
  takesNoValue: (option: string): string => `${option} takes no value.`,
  unexpected: (argument: string): string => `Unexpected argument '${argument}'.`,
  badChoice: (option: string, given: string, choices: string[]): string =>
    `${option} cannot be “${given}”. Use one of ${choices.join(", ")}.`,
  needsCode: (name: string, codes: string[]): string =>
    `The name ${name} does not say which language it is in. Add --code with one of ${codes.join(", ")}.`,
  badPort: "Use a port from 0 to 65535.",
  badX: "Give --x a node's value.",
  needsInput: "Name a file, or pipe a tree in.",
  needsX: "Say which node Red takes, with --x N.",
  unreadable: (name: string, reason: string): string => `${name} cannot be read: ${reason}`,
  tooLarge: (name: string): string => `${name} is over 32 MiB. Use a smaller one.`,
  unwritable: (reason: string): string => `The output could not be written: ${reason}`,
  at: (name: string, line: number, column: number, message: string): string =>
    `${name}, line ${line}, column ${column}: ${message}`,
  about: (name: string, message: string): string => `${name}: ${message}`,
  note: (message: string): string => `note: ${message}`,
  serving: (address: string): string => `The page is at ${address} (Ctrl+C stops it)`,
  solution: (n: number, x: number, { left, right, parent, winner, bestY }: SolutionView): string =>
    `n = ${n}, x = ${x}: left ${left}, right ${right}, parent side ${parent}\nwinner: ${winner}; best y: ${bestY ?? "none"}`,
  noMistakes: "None of the six common mistakes changes the answer on this case.",
};
