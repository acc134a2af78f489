import { useState } from "react";
import "tree-coloring-game/element";

export function Lesson() {
  const [x, setX] = useState(3);
  return (
    <>
      <tree-coloring-game tree={[1, 2, 3, 4, 5, 6, 7]} x={x} onstatechange={({ detail }) => setX(detail.x)} />
      <p>Red opens at {x}.</p>
      <button type="button" onClick={() => setX(1)}>
        Take the root
      </button>
    </>
  );
}
