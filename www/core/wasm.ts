// The one wasm instance, and the only importer of the generated glue.

import { wordsOfStart } from "../words/index.js";
import { initSync, takePanic } from "./generated/core.js";
import packed from "./generated/core.wasm.gz";
import type { Lang } from "./generated/types.js";

export { CoreGame, CoreTree, CoreWidget, checkLength, testCases as coreTestCases } from "./generated/core.js";

/** The shortest valid module: the magic number and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

let started: Promise<void> | undefined;
export let hasStarted = false;

/** Nothing else from this file may be used until this has resolved. */
export async function start(lang: Lang): Promise<void> {
  started ??= instantiate();
  try {
    await started;
  } catch (cause) {
    throw Object.assign(new Error(await explain(cause, lang), { cause }), { code: "no-wasm" });
  }
}

/** What a trap means, as an error with a code. Null for any other error. */
export function explainTrap(cause: unknown, lang: Lang): (Error & { code: string }) | null {
  if (!(cause instanceof WebAssembly.RuntimeError)) return null;
  const words = wordsOfStart(lang);
  const panic = takePanic();
  if (panic === undefined) return Object.assign(new Error(words.outOfMemory, { cause }), { code: "no-wasm" });
  return Object.assign(new Error(words.panicked(panic), { cause }), { code: "internal" });
}

async function instantiate(): Promise<void> {
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  initSync({ module: await WebAssembly.compile(await new Response(unpacked).arrayBuffer()) });
  hasStarted = true;
}

async function explain(cause: unknown, lang: Lang): Promise<string> {
  const words = wordsOfStart(lang);
  if (typeof WebAssembly === "undefined") return words.missing;
  // Browsers word a policy's refusal differently, but only a policy refuses a module with nothing in it.
  return WebAssembly.compile(EMPTY_MODULE).then(
    () => words.failed(String(cause)),
    () => words.blocked,
  );
}
