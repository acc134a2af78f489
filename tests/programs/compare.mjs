// Compares what `parseTree` makes of programs with what their solver really received.

/** The programs under `right`, `lacksX`, `refused` and `wrong`, each with its `reading`. */
export async function compare(programs, parseTree) {
  const tally = { right: [], lacksX: [], refused: [], wrong: [] };
  for (const program of programs) {
    const [outcome, reading] = await judge(program, parseTree);
    tally[outcome].push({ ...program, reading });
  }
  return tally;
}

async function judge({ text, received }, parseTree) {
  let tree;
  try {
    tree = await parseTree(text);
  } catch (error) {
    // "There is no tree here" would be untrue.
    return [["syntax", "orphan", "duplicate"].includes(error.code) ? "refused" : "wrong", error.message];
  }
  const reading = `${tree}, x = ${tree.x}`;
  const cases = received.filter((it) => it.tree === `${tree}`);
  const isAbsent = (x) => !JSON.parse(`${tree}`).includes(x);
  if (cases.some(({ x }) => (tree.x === null ? isAbsent(x) : tree.x === x))) return ["right", reading];
  return [cases.length > 0 && tree.x === null ? "lacksX" : "wrong", reading];
}

export const describe = ({ text, received, reading }) =>
  `${text}\n→ received ${received.map(({ tree, x }) => `${tree}, x = ${x}`).join("; ")}\n→ read ${reading}\n`;
