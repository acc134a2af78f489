// Really runs programs, to see which cases their solver receives.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";

function TreeNode(val, left = null, right = null) {
  Object.assign(this, { val, left, right });
}

function build(items) {
  const nodes = items.map((item) => (item === null ? null : new TreeNode(item)));
  let next = 1;
  for (const node of nodes.filter(Boolean)) {
    node.left = nodes[next++] ?? null;
    node.right = nodes[next++] ?? null;
  }
  return nodes[0];
}

/** A tree with a cycle is cut off, with repeated values. */
function levelOrder(root) {
  const slots = [root];
  for (const node of slots) {
    if (node && slots.length < 200) slots.push(node.left, node.right);
  }
  return slots.map((node) => (node ? node.val : null));
}

function runJavaScript(sources) {
  const ignore = () => {};
  const context = createContext({
    TreeNode,
    build,
    structuredClone,
    console: { log: ignore, assert: ignore },
  });
  return sources.map((source) => {
    const received = [];
    context.receive = (root, x) => received.push([levelOrder(root), x]);
    context.btreeGameWinningMove = (root, _, x) => context.receive(root, x);
    try {
      // What an async function does after its `await` comes too late to matter.
      const whole = source.replaceAll("await 0", "await new Promise(() => {})");
      runInContext(`(() => {\n${whole}\n})()`, context, { timeout: 200 });
      return received;
    } catch {
      return null;
    }
  });
}

function runPython(sources) {
  const script = fileURLToPath(new URL("run.py", import.meta.url));
  return JSON.parse(
    execFileSync("python3", [script], { input: JSON.stringify(sources), maxBuffer: 1 << 30 }),
  );
}

/** The programs that ran to their end and called the solver, each with the cases that it `received`. */
export function run(programs) {
  const sources = (language) => programs.filter((it) => it.language === language).map((it) => it.source);
  const results = {
    python: runPython(sources("python")).values(),
    javascript: runJavaScript(sources("javascript")).values(),
  };
  const asCase = ([slots, x]) => ({ tree: JSON.stringify(slots).replace(/(,null)+]/, "]"), x });
  const ran = programs.map((it) => ({ ...it, received: results[it.language].next().value?.map(asCase) }));
  return ran.filter((program) => program.received?.length);
}
