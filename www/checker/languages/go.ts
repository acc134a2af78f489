import type { Language } from "../language.js";
import { anyOf, CHARACTER, COMMENTS, DOUBLE_QUOTED, type Source } from "../source.js";

/** What a solution may use without an import, each with a member that counts as a use. */
const PACKAGES = {
  "container/heap": "Init",
  "container/list": "New",
  fmt: "Print",
  math: "Abs",
  "math/bits": "Len",
  sort: "Ints",
  strconv: "Itoa",
  strings: "Join",
};
/** Go has had these only since 1.21, so they are imported only when they are used. */
const NEWER_PACKAGES = ["cmp", "maps", "slices"];

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function defines(source: Source, name: string): boolean {
  // The line may be one of a `var ( … )` group.
  const lines = source.find(
    new RegExp(`^[ \\t]*(?:(?:func|var|const|type) +)?(?:\\w+ *, *)*${name}\\b(?!\\.)`),
  );
  return lines.some(({ index }) => source.depthAt(index) === 0);
}

/** Outside a function, a string that opens a line or follows `import` is an import. */
function imports(source: Source, path: string): boolean {
  const paths = source.find(new RegExp(`(?<=(?:^|import|[(;])[ \\t]*)"${path}"`));
  return paths.some(({ index }) => source.depthAt(index) === 0);
}

export const go: Language = {
  name: "Go",
  extensions: ["go"],
  file: "check.go",
  command: "go run check.go",
  method: "btreeGameWinningMove",
  signature: /\bfunc\s+btreeGameWinningMove\b/,
  starter: `func btreeGameWinningMove(root *TreeNode, n int, x int) bool {

}
`,
  literals: anyOf(COMMENTS, DOUBLE_QUOTED, CHARACTER, /`[^`]*`?/),
  ties(source) {
    // A project's own package is one with a dot before it or in its path, or the one that has the TreeNode.
    const home = source.find(/\b(\w+)\.TreeNode\b/)[0]?.[1] ?? "\\.";
    const foreign = `(?:\\.|${home}) +"[^"]*"|(?:\\w+ +)?"(?:[\\w-]+\\.[^"]*|(?:[^"]*/)?${home})"`;
    return [
      /^\/\/go:build.*/,
      /^package\s+\S+/,
      new RegExp(`^import +(?:${foreign})`),
      new RegExp(`(?<=^import *\\([^)]{0,1000})(?:${foreign})`),
      /^type +TreeNode *= *\w+\.TreeNode/,
      /\b\w+\.(?=TreeNode\b)/,
    ];
  },
  needs(source, name) {
    // Newer Go has these built in, and a solution that is pasted in later may bring its own.
    if (name === "min" || name === "max") return source.code.includes(name) && !defines(source, name);
    return !defines(source, name);
  },
  slots(source) {
    const lacks = (path: string): boolean => !imports(source, path) && !defines(source, nameOf(path));
    const usual = Object.entries(PACKAGES).filter(([path]) => lacks(path));
    const newer = NEWER_PACKAGES.filter(
      (name) => lacks(name) && new RegExp(`\\b${name}\\.[A-Z]`).test(source.code),
    );
    return {
      IMPORTS: [...usual.map(([path]) => path), ...newer].map((path) => `\t"${path}"`).join("\n"),
      USES: usual.map(([path, member]) => `var _ = ${nameOf(path)}.${member}`).join("\n"),
    };
  },
};
