import type { Language } from "../language.js";
import { anyOf, CHARACTER, COMMENTS, DOUBLE_QUOTED, type Source } from "../source.js";

const signature = /\bbtreeGameWinningMove\s*\(\s*[\w. @]*TreeNode\s+\w/;

function defines(source: Source, name: string): boolean {
  const types = source.find(new RegExp(`\\b(?:class|record|interface)\\s+${name}\\b`));
  return types.some(({ index }) => source.depthAt(index) === 0);
}

/** Before 18, Java reads a file in the system's encoding, so the checker's own words are written as escapes. */
const toAscii = (text: string): string =>
  text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const java: Language = {
  name: "Java",
  extensions: ["java"],
  file: "Main.java",
  command: "java Main.java",
  method: "btreeGameWinningMove",
  signature,
  starter: `class Solution {
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {

    }
}
`,
  literals: anyOf(COMMENTS, /"""[\s\S]*?(?:"""|$)/, DOUBLE_QUOTED, CHARACTER),
  ties: () => [/\bpackage\s[^;{}]*;/, /\bimport\s+(?!\s|(?:static\s+)?javax?\.)[^;{}]*;/],
  needs: (source, name) => !defines(source, name),
  slots(source, { CASES = "", ...common }) {
    // Imports must come before the first class, and that must be the one that starts the checker.
    const last = source.find(/\bimport\s[^;{}]*;/).at(-1);
    const endOfImports = last ? last.index + last[0].length : 0;
    const messages = ["FAILED", "PASSED", "CRASHED", "TOO_SLOW", "NO_BOOLEAN", "RETURNED"];
    return {
      ...Object.fromEntries(messages.map((name) => [name, toAscii(common[name] ?? "")])),
      IMPORTS: source.text.slice(0, endOfImports),
      SOLUTION: source.text.slice(endOfImports),
      LAUNCHER: defines(source, "Main") ? "Launcher" : "Main",
      OWNER: source.ownerOf(signature).join("$"),
      CASES: CASES.replace(/.+/g, '"$& "').replaceAll("\n", " +\n"),
    };
  },
};
