// Writes random programs from the grammar. The same seed gives the same programs.

import { FOLLOWED, OTHER } from "./grammar.mjs";

export const LANGUAGES = ["python", "javascript"];
const DEEPEST = 7;

/** Park and Miller's generator. */
function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** `hardness` is the chance of a rule outside the followed subset, where there is a choice. */
function program(language, hardness, random) {
  let names = 0;
  let values = 3;

  function rules(name, depth) {
    const isHard = depth < DEEPEST && random() < hardness * (name === "statement" ? 2 : 1);
    const table = (isHard ? OTHER[name] : FOLLOWED[name]) ?? FOLLOWED[name] ?? OTHER[name];
    return table.map((rule) => (Array.isArray(rule) ? rule[LANGUAGES.indexOf(language)] : rule));
  }

  function expand(name, depth, outerName) {
    const choices = rules(name, depth).filter((rule) => rule !== null);
    let rule = choices[Math.floor(random() * choices.length)];
    // A line that opens with a bracket would carry on the one before.
    if (
      language === "javascript" &&
      ["statement", "call", "callWithTree"].includes(name) &&
      !/[;}/]$/.test(rule)
    )
      rule += ";";
    const own = name.startsWith("call") ? outerName : `f${++names}`;
    const lines = rule
      .replaceAll("§", own)
      .replace(/¤/g, () => `${++values}`)
      .split("\n");
    const fill = (line) =>
      line.replace(/‹(\w+)›/g, (_, inner) =>
        expand(inner, depth + 1, own).replaceAll("\n", `\n${line.match(/^ */)[0]}`),
      );
    return lines.map(fill).join("\n");
  }

  return expand("program", 0).trimStart();
}

/** Each has its `text`, and the `source` to run. One in five stays within the followed subset. */
export function programs(count, seed) {
  const random = randomFrom(seed);
  return Array.from({ length: count }, (_, index) => {
    const language = LANGUAGES[index % 2];
    const hardness = [0, 0.1, 0.2, 0.3, 0.4][index % 5];
    const marked = program(language, hardness, random);
    const receive = language === "python" ? "\n    receive(root, x)" : "\n  receive(root, x);";
    const text = marked.replace("RECEIVE", "");
    return { language, text, source: marked.replace("RECEIVE", receive), isFollowed: hardness === 0 };
  });
}
