// Waiting for the screen.

import { nextTask } from "../core/slices.js";

/** Resolves once the browser has painted a frame. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden tab gets no frames. A shorter wait could end during the first picture, before its frame.
    setTimeout(resolve, 300);
  });
}

let lastTurn: Promise<void> | undefined;

/** The first widget on a page shows its picture before the others begin theirs, one in each task. */
export function waitForTurn(): Promise<void> | undefined {
  const turn = lastTurn?.then(nextTask);
  lastTurn = turn ?? afterPaint();
  return turn;
}
