// The checker, in English: what its file says, and what the page and the command line say of a solution.

import { count } from "../numbers.js";

export const checker = {
  /** The templates' slots. They stand in comments and strings of six languages, so none may hold `"`, `\`, `{` or `}`. */
  file: {
    ABOUT: "Checks a solution of LeetCode 1145, Binary Tree Coloring Game, smallest case first.",
    BEGIN: "Your solution goes here, as you would submit it. Mend it here, and run again.",
    END: "End of your solution. The rest is the checker.",
    FORMAT:
      "Each word is a tree: the one x that answers false, a colon, and the level order with nothing for null.",
    PASSED: "All %d cases passed.",
    FAILED: "This is the first case that fails. Paste all of this into the page to see it drawn.",
    CRASHED: "Runtime Error",
    TOO_SLOW: "Time Limit Exceeded",
    NO_BOOLEAN: "Not a boolean",
    RETURNED: "The solution returned ",
    OWN_CODE: "No case has run, because code outside the solution's functions failed. Remove that code.",
    BAD_MEMORY: "a null or dangling pointer, or a recursion that never ends",
    BAD_DIVISION: "a division by zero",
  },
  run: (file: string, command: string): string => `Save it as ${file}, and run: ${command}`,
  place: "Put it here, with no imports and no TreeNode: the checker has those. It looks like this:",
  commentedOut: (line: number, part: string): string =>
    `Line ${line}: “${part}” is commented out, since the checker is one file. Remove any code that needs it.`,
  noMethod: (method: string): string =>
    `There is no ${method} here. Give the solution the name that LeetCode calls.`,
  otherLanguage: (found: string, chosen: string): string =>
    `This solution is in ${found}, not ${chosen}. Choose ${found}.`,
  isChecker: "This is a checker already. Run it, or give only the solution.",
  tooLong: (most: number): string => `This is over ${count(most)} characters. Give only the solution.`,
};
