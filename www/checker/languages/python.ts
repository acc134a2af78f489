import type { Language } from "../language.js";
import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED } from "../source.js";

export const python: Language = {
  name: "Python",
  extensions: ["py", "py3"],
  file: "check.py",
  command: "python3 check.py",
  method: "btreeGameWinningMove",
  signature: /\bdef\s+btreeGameWinningMove\b/,
  starter: `class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        pass
`,
  literals: anyOf(/#.*/, /"""[\s\S]*?(?:"""|$)/, /'''[\s\S]*?(?:'''|$)/, DOUBLE_QUOTED, SINGLE_QUOTED),
  ties: () => [
    // The first may stand only at the top of a file, and the others are in the solution's project.
    /^from (?:__future__|\.[\w.]*) import (?:\([^)]*\)|.*)/,
    /^from [\w.]+ import (?:\([^)]*\bTreeNode\b[^)]*\)|.*\bTreeNode\b.*)/,
    /^(?:from|import) [\w.]*(?:[Tt]ree_?[Nn]ode|[Ll]eet[Cc]ode).*/,
  ],
  comment: (code) => code.replace(/^/gm, "# "),
};
