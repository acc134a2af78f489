import type { Language } from "../language.js";
import { anyOf, CHARACTER, COMMENTS, DOUBLE_QUOTED } from "../source.js";

const signature = /\bbtreeGameWinningMove\s*\(\s*[\w: ]*TreeNode\s*\*/;
const OWN_NODE = /\b(?:struct|class)\s+TreeNode\s*\{/;

export const cpp: Language = {
  name: "C++",
  extensions: ["cpp", "cc", "cxx", "c++", "h", "hpp"],
  file: "check.cpp",
  command: "g++ -std=c++17 check.cpp -o check && ./check",
  method: "btreeGameWinningMove",
  signature,
  starter: `class Solution {
public:
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {

    }
};
`,
  literals: anyOf(COMMENTS, /\bR"(\w*)\([\s\S]*?(?:\)\1"|$)/, DOUBLE_QUOTED, CHARACTER),
  ties: () => [/#[ \t]*include\s*"(?!bits\/).*?"/, /#[ \t]*pragma\s+once/],
  needs: (source) => source.find(OWN_NODE).length === 0,
  slots(source) {
    const owner = source.ownerOf(signature).join("::");
    const [node] = source.find(OWN_NODE);
    // A macro such as `#define int long long` must not reach the checker's own code.
    const macros = source.find(/#[ \t]*define\s+(\w+)/).map(([, name]) => name);
    return {
      CALL: owner ? `${owner}().btreeGameWinningMove` : "btreeGameWinningMove",
      NODE: ["", ...source.scopesAt(node?.index ?? 0), "TreeNode"].join("::"),
      UNDEFINE: ["main", ...macros].map((name) => `#undef ${name}`).join("\n"),
    };
  },
};
