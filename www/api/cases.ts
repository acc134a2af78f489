// The public `testCases`.

import { coreTestCases, start } from "../core/wasm.js";
import { langOf, wordsOfStart } from "../words/index.js";
import { guarded } from "./handle.js";
import type { TestCase, TestCaseOptions } from "./types.js";

/** Distinct cases for a grader, smallest first. Half of them are `true`, and equal options give equal cases. */
export async function testCases(options?: TestCaseOptions): Promise<TestCase[]> {
  const lang = langOf(options?.lang);
  const whole = (setting: string, value: number, least: number, most: number): number => {
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const message = wordsOfStart(lang).outOfRange(setting, least, most);
    throw Object.assign(new Error(message), { code: "bad-state", setting });
  };
  const count = whole("count", options?.count ?? 40, 1, 100_000);
  const seed = whole("seed", options?.seed ?? 1, 0, 2 ** 32 - 1);
  await start(lang);
  return guarded(() => coreTestCases(count, seed), lang).map((line) => JSON.parse(line));
}
