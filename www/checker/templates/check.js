// __ABOUT__
// __RUN__

function solution() {
// ======== __BEGIN__

__SOLUTION__

// ======== __END__
;return { btreeGameWinningMove, TreeNode };
}

// The lines before `function solution`, so that an error names the right one.
const LINES_ABOVE = 3;

function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

// Only `import()` works in every folder: under some package.json files this is a module, with no `require`.
async function check(cases) {
  const { createRequire } = await import("node:module");
  const { resolve } = await import("node:path");
  const { inspect } = await import("node:util");
  const vm = await import("node:vm");

  const write = process.stdout.write.bind(process.stdout);
  const exit = process.exit.bind(process);
  let printed = "";
  process.stdout.write = process.stderr.write = (text) => {
    printed = (printed + text).slice(-__LOG_LENGTH__);
    return true;
  };
  process.exit = () => {
    throw new Error("process.exit()");
  };

  const exports = {};
  Object.assign(globalThis, {
    TreeNode,
    console: new console.Console({ stdout: process.stdout, colorMode: false }),
    require: createRequire(resolve("check.js")),
    module: { exports },
    exports,
  });
  const describe = (error) => inspect(error).split("\n").slice(0, 2).join("\n");
  let own;
  try {
    // Compiled again, it is out of strict mode, as on LeetCode, and sees none of this file's names.
    own = vm.runInThisContext(`(${solution})`, { filename: "check.js", lineOffset: LINES_ABOVE })();
  } catch (error) {
    return write(`${describe(error)}\n__OWN_CODE__\n`, () => exit(1));
  }

  function build(items) {
    const nodes = items.map((item) => (item ? new own.TreeNode(Number(item)) : null));
    let next = 1;
    for (const node of nodes.filter(Boolean)) {
      node.left = nodes[next++] ?? null;
      node.right = nodes[next++] ?? null;
    }
    return nodes[0];
  }

  const solve = own.btreeGameWinningMove;
  let passed = 0;

  // Setting a time limit is slow, so one serves for a tenth of a second's cases. Stops at a wrong answer, and gives it.
  function runSome() {
    const end = Date.now() + 100;
    for (; passed < cases.length && Date.now() < end; passed++) {
      const { items, n, x, expected } = cases[passed];
      printed = "";
      const answer = solve(build(items), n, x);
      if (typeof answer !== "boolean") return ["__NO_BOOLEAN__", `__RETURNED__${inspect(answer)}`];
      if (answer !== expected) return [`${answer}`];
    }
  }

  // What goes under Output, and what there is to say about it.
  let failure;
  const context = vm.createContext({ runSome });
  try {
    while (!failure && passed < cases.length)
      failure = vm.runInContext("runSome()", context, { timeout: __SECONDS__ * 1000, displayErrors: false });
  } catch (error) {
    const isLate = error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    failure = isLate ? ["__TOO_SLOW__"] : ["__CRASHED__", describe(error)];
  }
  if (!failure) return write(`${"__PASSED__".replace("%d", passed)}\n`, () => exit(0));

  const { items, n, x, expected } = cases[passed];
  const [output, reason] = failure;
  const log = [printed.trimEnd(), reason].filter(Boolean).join("\n").slice(-__LOG_LENGTH__);
  const quoted = log ? log.split("\n").map((line) => `| ${line.replace(/[^\t -\uffff]/g, " ")}`) : [];
  const input = ["Input", `root = [${items.map((item) => item || "null")}]`, `n = ${n}`, `x = ${x}`];
  const report = ["__FAILED__", ...input, "Stdout", ...quoted, "Output", output, "Expected", expected];
  write(`${report.join("\n")}\n`, () => exit(1));
}

function readCases(text) {
  return text.trim().split(/\s+/).flatMap((word) => {
    const [onlyFalse, levelOrder] = word.split(":");
    const items = levelOrder.split(",");
    const n = items.filter(Boolean).length;
    return Array.from({ length: n }, (_, i) => ({ items, n, x: i + 1, expected: i + 1 !== Number(onlyFalse) }));
  });
}

// __FORMAT__
check(readCases(`
__CASES__
`));
