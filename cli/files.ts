// Reads a file, or standard input for `-`.

import { createReadStream } from "node:fs";
import { decodeText, MAX_FILE } from "../www/core/input.js";
import type { CommandWords } from "../www/words/index.js";
import { CommandError } from "./errors.js";

export const nameOf = (file: string): string => (file === "-" ? "stdin" : file);

/** Stops reading at the limit. */
export async function readText(file: string, words: CommandWords): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_FILE) break;
    }
  } catch (error) {
    throw new CommandError(words.unreadable(nameOf(file), (error as Error).message));
  }
  if (length > MAX_FILE) throw new CommandError(words.tooLarge(nameOf(file)));
  return decodeText(Buffer.concat(chunks));
}
