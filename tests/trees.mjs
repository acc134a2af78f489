// Seeded trees for tests and benchmarks, made without the core. Values are 1..n in level order.

/** Numbers from 0 up to 1. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** How many nodes of a subtree of this size go to the left. */
const LEFT_SHARES = {
  complete(size) {
    const halfOfLastLevel = 2 ** (31 - Math.clz32(size)) / 2;
    return size === 1 ? 0 : Math.min(2 * halfOfLastLevel - 1, size - halfOfLastLevel);
  },
  random: (size, random) => Math.floor(random() * size),
  chain: (size) => size - 1,
};

export const SHAPES = Object.keys(LEFT_SHARES);

export function levelOrder(shape, n, seed = 1145) {
  const random = seededRandom(seed);
  const [sizes, list] = [[n], [1]];
  for (const size of sizes) {
    const left = LEFT_SHARES[shape](size, random);
    for (const share of [left, size - 1 - left]) list.push(share ? sizes.push(share) : null);
  }
  while (list.at(-1) === null) list.pop();
  return list;
}

export const treeText = (shape, n, seed) => JSON.stringify(levelOrder(shape, n, seed));

/** Every shape of up to this many nodes, as linked nodes and as a list. The values are 1..n in level order. */
export function everyTree(most) {
  const shapes = [[null]];
  for (let n = 1; n <= most; n++)
    shapes.push(
      shapes.flatMap((lefts, size) =>
        lefts.flatMap((left) => shapes[n - 1 - size].map((right) => ({ left, right }))),
      ),
    );
  return shapes
    .slice(1)
    .flat()
    .map((shape) => {
      // Through JSON, because shapes share their subtrees.
      const root = JSON.parse(JSON.stringify(shape));
      const queue = [root];
      let n = 0;
      for (const node of queue) if (node) queue.push(Object.assign(node, { val: ++n }).left, node.right);
      return { root, n, list: queue.map((node) => node?.val ?? null) };
    });
}
