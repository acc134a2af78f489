// Waiting for the screen.

/** Resolves once the browser has painted a frame. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden tab gets no frames.
    setTimeout(resolve, 50);
  });
}
