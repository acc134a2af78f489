// The one wasm instance, and the only importer of the generated glue.

import init from "#generated/core.js";
import packed from "#generated/packed.js";
import { failure } from "./errors.js";

export { CoreFigure, CoreGame, CoreSearch, CoreTree } from "#generated/core.js";

let started: Promise<void> | undefined;

/** Nothing else from this file may be used until this has resolved. */
export function start(): Promise<void> {
  started ??= instantiate();
  return started;
}

async function instantiate(): Promise<void> {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    throw failure("no-wasm", "This needs WebAssembly. Turn it on, or use a current browser.");
  }
  try {
    await init({ module_or_path: await unpack() });
  } catch (cause) {
    const message =
      "WebAssembly could not start. A Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.";
    throw Object.assign(failure("no-wasm", message), { cause });
  }
}

/** Gzipped before base64, the inlined copy costs a download no more than a separate file would. */
function unpack(): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const gunzip = new DecompressionStream("gzip");
  const writer = gunzip.writable.getWriter();
  void writer.write(bytes);
  void writer.close();
  return new Response(gunzip.readable).arrayBuffer();
}
