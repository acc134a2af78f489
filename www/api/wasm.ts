// The one wasm instance, and the only importer of the generated glue.

import { initSync } from "#generated/core.js";
import { packed, size } from "#generated/packed.js";
import { failure } from "./errors.js";
import { unpack } from "./lzma.js";

export { CoreFigure, CoreGame, CoreSearch, CoreTree } from "#generated/core.js";

let started: Promise<void> | undefined;

/** Nothing else from this file may be used until this has resolved. */
export function start(): Promise<void> {
  started ??= instantiate();
  return started;
}

async function instantiate(): Promise<void> {
  if (typeof WebAssembly === "undefined") {
    throw failure("no-wasm", "This needs WebAssembly. Turn it on, or use a current browser.");
  }
  try {
    initSync({ module: await WebAssembly.compile(unpack(fromBase64(packed), size)) });
  } catch (cause) {
    const message =
      "WebAssembly could not start. A Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.";
    throw Object.assign(failure("no-wasm", message), { cause });
  }
}

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
