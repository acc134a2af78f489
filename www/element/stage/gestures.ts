// Pointer input as taps, hovers, drags and pinches. The wheel and a vertical swipe stay with the host page.

import type { Point } from "../../core/generated/types.js";
import type { Send } from "../views/controls.js";

/** A pointer that moves less than this is still tapping. */
const TAP_SLACK = 5;

export function listenForGestures(surface: SVGSVGElement, send: Send, canSteer: () => boolean): void {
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
    if (!last) return void (event.pointerType === "touch" || send({ hover: at }));
    const isTapping =
      !hasDragged && pointers.size === 1 && Math.hypot(at.x - last.x, at.y - last.y) < TAP_SLACK;
    if (isTapping || !canSteer()) return;
    hasDragged = true;
    surface.setPointerCapture(event.pointerId);
    const before = grip();
    pointers.set(event.pointerId, at);
    const now = grip();
    const by = { x: now.x - before.x, y: now.y - before.y };
    send({ steer: { by, factor: now.spread / before.spread, about: now } });
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    surface.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  surface.addEventListener("pointerleave", () => send({ hover: null }));
  surface.addEventListener("click", (event) => {
    const value = (event.target as Element).closest("[data-value]")?.getAttribute("data-value");
    const tap = { at: locate(event), node: value ? Number(value) : null, isRepeat: event.detail > 1 };
    if (!hasDragged) send({ tap });
    hasDragged = false;
  });

  const keepPinch = (event: TouchEvent): void => {
    if (event.touches.length > 1 && event.cancelable && canSteer()) event.preventDefault();
  };
  const zoom = (event: WheelEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || !canSteer()) return;
    event.preventDefault();
    // A touchpad's pinch sends many small deltas, and a wheel a few large ones.
    const delta = Math.max(-40, Math.min(40, event.deltaY * (event.deltaMode ? 20 : 1)));
    send({ steer: { by: { x: 0, y: 0 }, factor: Math.exp(-delta / 90), about: locate(event) } });
  };
  surface.addEventListener("touchmove", keepPinch, { passive: false });
  surface.addEventListener("wheel", zoom, { passive: false });
}
