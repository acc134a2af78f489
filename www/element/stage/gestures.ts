// Pointer input as taps, hovers, drags and pinches. The wheel and a vertical swipe stay with the host page.

import type { Point } from "../../core/generated/types.js";

export interface GestureHandlers {
  canSteer(): boolean;
  tap(at: Point, event: MouseEvent): void;
  /** Null when the pointer leaves. */
  hover(at: Point | null): void;
  steer(by: Point, factor: number, about: Point): void;
}

/** A pointer that moves less than this is still tapping. */
const TAP_SLACK = 5;

export function listenForGestures(surface: SVGSVGElement, handlers: GestureHandlers): void {
  const pointers = new Map<number, Point>();
  let hasDragged = false;

  // Slides scale the widget with CSS, which WebKit's `getScreenCTM` ignores.
  const locate = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width } = surface.getBoundingClientRect();
    const scale = width ? (surface.viewBox.baseVal?.width ?? width) / width : 1;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  };

  /** The middle of the first two pointers, and how far apart they are. */
  const grip = (): Point & { spread: number } => {
    const [first = { x: 0, y: 0 }, second = first] = pointers.values();
    const spread = Math.hypot(first.x - second.x, first.y - second.y) || 1;
    return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) {
      pointers.clear();
      hasDragged = false;
    }
    pointers.set(event.pointerId, locate(event));
  });

  surface.addEventListener("pointermove", (event) => {
    const at = locate(event);
    const last = event.buttons ? pointers.get(event.pointerId) : undefined;
    if (!last) return event.pointerType === "touch" ? undefined : handlers.hover(at);
    const isTapping =
      !hasDragged && pointers.size === 1 && Math.hypot(at.x - last.x, at.y - last.y) < TAP_SLACK;
    if (isTapping || !handlers.canSteer()) return;
    hasDragged = true;
    surface.setPointerCapture(event.pointerId);
    const before = grip();
    pointers.set(event.pointerId, at);
    const now = grip();
    handlers.steer({ x: now.x - before.x, y: now.y - before.y }, now.spread / before.spread, now);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    surface.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  surface.addEventListener("pointerleave", () => handlers.hover(null));
  surface.addEventListener("click", (event) => {
    if (!hasDragged) handlers.tap(locate(event), event);
    hasDragged = false;
  });

  const mayPrevent = { passive: false };
  surface.addEventListener(
    "touchmove",
    (event) => {
      if (event.touches.length > 1 && event.cancelable && handlers.canSteer()) event.preventDefault();
    },
    mayPrevent,
  );
  surface.addEventListener(
    "wheel",
    (event) => {
      if (!(event.ctrlKey || event.metaKey) || !handlers.canSteer()) return;
      event.preventDefault();
      // A touchpad's pinch sends many small deltas, and a wheel a few large ones.
      const delta = Math.max(-40, Math.min(40, event.deltaY * (event.deltaMode ? 20 : 1)));
      handlers.steer({ x: 0, y: 0 }, Math.exp(-delta / 90), locate(event));
    },
    mayPrevent,
  );
}
