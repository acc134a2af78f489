import type { Language } from "../language.js";
import { anyOf, COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED } from "../source.js";

export const javascript: Language = {
  name: "JavaScript",
  extensions: ["js", "mjs", "cjs"],
  file: "check.js",
  command: "node check.js",
  method: "btreeGameWinningMove",
  signature: /\b(?:function|var|let|const)\s+btreeGameWinningMove\b/,
  starter: `var btreeGameWinningMove = function (root, n, x) {

};
`,
  literals: anyOf(COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED, /`(?:\\[\s\S]|[^`\\])*`?/),
  ties: () => [
    /^#!.*/,
    /^export(?:\s+default)?\b(?!\s*\{)/,
    /^export\s*\{[^}]*\}/,
    /^import\b[^"'();]*["'].*?["']/,
    /^(?:const|let|var)\b[^=;]*=\s*require\(["']\..*?\)(?:\.\w+)?/,
  ],
};
