// Movement between two pictures. The frame loop runs only while something moves.

import type { Point, Scene } from "../../api/scene.js";

export class Motion {
  #frame = 0;

  /** Calls `show` with an eased time up to 1: at once with 1, if the reader wants less motion. */
  run(milliseconds: number, show: (time: number) => void): void {
    this.stop();
    const start = performance.now();
    const isInstant = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const tick = (): void => {
      const time = isInstant ? 1 : Math.min((performance.now() - start) / milliseconds, 1);
      if (time < 1) this.#frame = requestAnimationFrame(tick);
      show(time * time * (3 - 2 * time));
    };
    tick();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
  }
}

/** The scenes on the way from one to another, or null when no node would move. */
export function glide(before: Scene, after: Scene): ((time: number) => Scene) | null {
  const origins = new Map(before.nodes.map((node) => [node.value, node.at]));
  const hasMoved = after.nodes.some(({ value, at }) => {
    const origin = origins.get(value);
    return origin && Math.hypot(at.x - origin.x, at.y - origin.y) > 1;
  });
  if (!hasMoved || !before.isWhole || !after.isWhole) return null;

  // Edges end exactly at nodes, so a point's place says which node it goes with.
  const place = ({ x, y }: Point): string => `${x} ${y}`;
  const starts = new Map(after.nodes.map(({ value, at }) => [place(at), origins.get(value)]));
  for (const { from, to } of after.edges)
    starts.set(place(to), starts.get(place(to)) ?? starts.get(place(from)));
  return (time) => {
    const between = (end: Point): Point => {
      const start = starts.get(place(end)) ?? end;
      return { x: end.x + (start.x - end.x) * (1 - time), y: end.y + (start.y - end.y) * (1 - time) };
    };
    return {
      ...after,
      nodes: after.nodes.map((node) => ({ ...node, at: between(node.at) })),
      edges: after.edges.map((edge) => ({ ...edge, from: between(edge.from), to: between(edge.to) })),
    };
  };
}
