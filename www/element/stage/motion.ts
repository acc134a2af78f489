// Movement, which comes from comparing one view with the next. The frame loop runs only while something moves.

import type { Entry, Node, Picture, Point } from "../../core/generated/types.js";

/** However many moves arrive at once, they show within this many turns. */
const MOST_TURNS = 14;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Calls `show` with an eased time up to 1: at once with 1, if the reader wants less motion. Returns its stop. */
export function animate(milliseconds: number, show: (time: number) => void, delay = 0): () => void {
  const start = performance.now() + delay;
  const isInstant = prefersStillness();
  let frame = 0;
  const tick = (): void => {
    const time = isInstant ? 1 : Math.min(Math.max(performance.now() - start, 0) / milliseconds, 1);
    if (time < 1) frame = requestAnimationFrame(tick);
    show(time * time * (3 - 2 * time));
  };
  queueMicrotask(tick);
  return () => cancelAnimationFrame(frame);
}

export type Origins = ReadonlyMap<number, Node>;

/** The nodes as they were, if any of them has moved. */
export function originsOf(before: Picture, after: Picture): Origins | null {
  const origins = new Map(before.nodes.map((node) => [node.value, node]));
  const hasMoved = after.nodes.some(({ value, at }) => {
    const origin = origins.get(value)?.at;
    return origin && Math.hypot(at.x - origin.x, at.y - origin.y) > 1;
  });
  return hasMoved && before.isWhole && after.isWhole ? origins : null;
}

/** The picture at a time on its way from the origins. A new node sets out from its parent. */
export function interpolate(picture: Picture, origins: Origins, time: number): Picture {
  // Edges end exactly at nodes, so a point's place says which node it goes with.
  const place = ({ x, y }: Point): string => `${x} ${y}`;
  const starts = new Map(picture.nodes.map(({ value, at }) => [place(at), origins.get(value)?.at]));
  for (const { from, to } of picture.edges)
    starts.set(place(to), starts.get(place(to)) ?? starts.get(place(from)));
  const between = (end: Point): Point => {
    const start = starts.get(place(end)) ?? end;
    return { x: end.x + (start.x - end.x) * (1 - time), y: end.y + (start.y - end.y) * (1 - time) };
  };
  return {
    ...picture,
    nodes: picture.nodes.map((node) => ({ ...node, at: between(node.at) })),
    edges: picture.edges.map((edge) => ({ ...edge, from: between(edge.from), to: between(edge.to) })),
  };
}

/** How large the nodes are at a time on their way, as a factor on the size that they end with. */
export function growth({ nodes: [node] }: Picture, origins: Origins, time: number): number {
  const origin = node && origins.get(node.value);
  return origin ? time + ((1 - time) * origin.half.y) / node.half.y : 1;
}

/** Moves that arrive together take their colour one after another. */
export function turnsOf(before: Entry[], after: Entry[]): Map<number, number> {
  const seen = before.at(-1)?.number ?? 1;
  const fresh = after.flatMap(({ number, node }) => (number > seen && node !== null ? [node] : []));
  const pace = Math.min(1, MOST_TURNS / fresh.length);
  return new Map(fresh.map((node, index) => [node, index * pace]));
}
