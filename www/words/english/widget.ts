// The elements, in English.

import type * as Core from "../../core/generated/types.js";
import { count } from "../numbers.js";

/** What the core cannot say itself, since it is not running or is never reached. */
export const start = {
  missing: "This needs WebAssembly. Turn it on, or use a current browser.",
  blocked:
    "WebAssembly could not start. A Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.",
  failed: (reason: string): string =>
    `WebAssembly could not start (${reason}). Try again, or use a current browser or Node.`,
  outOfMemory: "WebAssembly has run out of memory. Use a smaller tree, or fewer trees and games at once.",
  panicked: (message: string): string =>
    `This is a fault in tree-coloring-game, not in your input: ${message}`,
  notAnInput: "Give the tree as a string, or as an array of numbers and nulls.",
  outOfRange: (name: string, least: number, most: number): string =>
    `${name} must be a whole number from ${least} to ${most}.`,
  treeFreed: "This tree has been freed. Parse it again.",
  gameFreed: "This game has been freed. Start another.",
};

export const widget = {
  tag: "en",
  working: "Working…",
  answer: "LeetCode's answer:",
  copied: "Copied",
  stopped: "The picture has stopped, and a reload starts it again.",
  keptText: "Your text",
  fullScreen: "Full screen",
  noWidget: (id: string): string => `No <tree-coloring-game> has the id “${id}”. Correct this cue's for.`,
  nextHint: "Another hint",
  mode: "Mode",
  modes: { regions: "Regions", play: "Play", steps: "Steps", "brute-force": "Brute force" } satisfies Record<
    Core.Mode,
    string
  >,
  players: { red: "Red", blue: "Blue" } satisfies Record<Core.Player, string>,
  commands: {
    "undo-move": "Undo",
    "redo-move": "Redo",
    restart: "Restart",
    hint: "Hint",
    "play-out": "Play it out",
    "first-step": "First step",
    "step-back": "Step back",
    "step-forward": "Step forward",
    "last-step": "Last step",
    "jump-to-x": "Jump to x",
    run: "Start",
    "copy-code": "Copy code",
    quiz: "Quiz me",
    "none-wins": "No y wins",
    retry: "Try again",
    "show-answer": "Show the answer",
    "end-quiz": "End quiz",
    return: "Back to the earlier tree",
    mistakes: "Got a different answer?",
    "show-step": "See it happen in Steps",
    "zoom-in": "Zoom in",
    "zoom-out": "Zoom out",
    fit: "Fit",
    edit: "Edit on picture",
    "add-left": "Add left",
    "add-right": "Add right",
    swap: "Swap sides",
    remove: "Remove",
    undo: "Undo",
    redo: "Redo",
    tools: "Tools",
    "earlier-case": "Previous case",
    "later-case": "Next case",
    "whole-text": "Show all",
    renumber: "Renumber 1…n",
    "write-gap": "Make it a gap",
    check: "Check my solution",
    "copy-testcase": "Copy testcase",
  } satisfies Record<Core.Command, string>,
  stage: {
    label: "Binary tree. Arrow keys move, Enter picks.",
    fixedLabel: "Binary tree. Arrow keys move.",
    goTo: "Go to node",
    help: "Drag to pan. Pinch or Ctrl+scroll to zoom.",
  },
  regions: {
    names: { left: "left subtree", right: "right subtree", parent: "parent side" },
    half: (n: number): string => `half is ${count(n / 2)}`,
    sum: (counts: number[], n: number): string =>
      `${counts.map(count).join(" + ")} + 1 (x itself) = ${count(n)}`,
    more: "Every y and every x",
    overlay: "Show on the nodes",
    overlays: { none: "Sizes", "every-y": "Every y", "every-x": "Every x" } satisfies Record<
      Core.Overlay,
      string
    >,
  },
  mistakes: {
    list: "Possible causes",
    wrong: "Wrong",
    right: "Right",
    example: (text: string): string => `Smallest case: ${text}`,
    yours: "Yours",
    trueCounts: "Correct",
    check: "Check",
    howToPrint: "How to print your counts",
    toTree: "Show on the tree",
    nextStep:
      "To be sure, add this line just before you return. Then type your counts above, or paste the new result.",
  },
  predict: { another: "Another puzzle" },
  play: {
    side: "You play",
    sides: { blue: "Blue", red: "Red", both: "Both" } satisfies Record<Core.Seat, string>,
    now: "Now",
    forecast: "With best play",
    cost: (nodes: number): string =>
      `(−${count(nodes)}) means that the move gave away ${nodes === 1 ? "1 node" : `${count(nodes)} nodes`}.`,
    log: "Moves",
    earlier: (moves: number): string => `${count(moves)} earlier…`,
    pass: "pass",
  },
  steps: {
    play: "Play the steps",
    pause: "Pause",
    speed: "Speed",
    scrubber: "Step",
    stack: "Call stack",
    depth: (depth: number, greatest: number): string => `${count(depth)} deep, at most ${count(greatest)}`,
    running: "running",
    waitsForLeft: "awaits left",
    waitsForRight: (left: number): string => `a = ${count(left)}, awaits right`,
    variables: "Variables",
    language: "Language",
    languages: {
      python: "Python",
      java: "Java",
      cpp: "C++",
      javascript: "JavaScript",
      go: "Go",
      rust: "Rust",
    } satisfies Record<Core.Code, string>,
    listing: "Solution code",
  },
  search: {
    startAnyway: "Start anyway",
    resume: "Resume",
    stop: "Stop",
    progress: "Search progress",
    games: (games: number): string =>
      games === 1 ? "game played by brute force" : "games played by brute force",
    visits: (nodes: number): string =>
      nodes === 1 ? "node visited by counting" : "nodes visited by counting",
    chart: "Complete trees, x = 3. Log scale.",
    growth: (points: [n: number, games: number][]): string =>
      points.map(([n, games]) => `${count(games)} games at n = ${n}`).join(", "),
    series: { games: "games", visits: "visits", own: "this tree" },
  },
  editor: {
    text: "Tree, as a list or as code",
    placeholder: "Paste a tree, like [1,2,3,null,4]",
    readAs: {
      "level-order": "Read as level order",
      heap: "Read as heap",
      preorder: "Read as preorder",
    } satisfies Record<Core.Notation, string>,
    undo: "Undo the change of tree",
    redo: "Redo the change of tree",
    selected: (node: number | null): string =>
      node === null ? "Select a node, or click a +." : `Node ${node}:`,
    families: {
      complete: "Complete",
      random: "Random",
      chain: "Chain",
      zigzag: "Zigzag",
      caterpillar: "Caterpillar",
    } satisfies Record<Core.Family, string>,
    generate: "Generate",
    size: "Nodes",
    open: "Open file",
  },
};
