// A tree's text, file, array or node on its way into the core.

/** The core's limit. What is longer is refused here, since wasm memory never shrinks once it is copied in. */
export const MAX_TEXT = 32 * 2 ** 20;
/** UTF-16 takes two bytes for what the limit counts as one, and two for its mark. */
export const MAX_FILE = 2 * MAX_TEXT + 2;

/** UTF-8, or UTF-16 when a byte-order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** `encodeInto` takes a third of the time of `encode`. No UTF-16 unit needs more than three bytes. */
export function toUtf8(text: string): Uint8Array {
  const bytes = new Uint8Array(3 * text.length);
  return bytes.subarray(0, new TextEncoder().encodeInto(text, bytes).written);
}

/** NaN stands for a gap, and Infinity for anything that the core should refuse. */
export function toNumbers(items: readonly unknown[]): Float64Array {
  const toNumber = (item: unknown): number => {
    if (item === null || item === undefined) return Number.NaN;
    return typeof item === "number" && !Number.isNaN(item) ? item : Infinity;
  };
  return new Float64Array(items.length).map((_, index) => toNumber(items[index]));
}

/** The glue would turn `"3"` into node 3 and `null` into node 0. NaN is no node. */
export const asNode = (value: unknown): number => (typeof value === "number" ? value : Number.NaN);
