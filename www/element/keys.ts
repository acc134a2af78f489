// Keys: what to call them, and keeping them from the host while focus is inside. Slide decks and book sites
// turn the page on arrows and space even when a key's default is prevented.

import type { Focus } from "../core/generated/types.js";
import type { Send } from "./views/controls.js";

const FOCUSES: [selector: string, Focus][] = [
  ["[role=tree]", "picture"],
  ["button", "button"],
  ["textarea", "text-box"],
  ["select, input:not([type=range])", "field"],
];

/** Safari ends a composition just before the key that ended it, and marks that key only by its code. */
function belongsToInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function containKeys(host: HTMLElement): void {
  for (const type of ["keydown", "keyup", "keypress"] as const) {
    host.addEventListener(type, (event) => {
      const focused = host.shadowRoot?.activeElement;
      // Without focus in the shadow root, the key was pressed in the host's own content.
      if (event.key === "Tab" || !(focused instanceof HTMLElement || focused instanceof SVGElement)) return;
      // A clicker's key that meant nothing here turns the slide.
      if (event.key.startsWith("Page") && !event.defaultPrevented && !focused.matches("textarea")) return;
      event.stopPropagation();
      if (type === "keydown" && event.key === "Escape" && !belongsToInputMethod(event)) focused.blur();
    });
  }
}

/** Offers a key to the core, and takes it from the browser if it meant something. */
export function sendKey(event: KeyboardEvent, send: Send): void {
  if (event.altKey || event.defaultPrevented || belongsToInputMethod(event)) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const chord = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey && key !== "+" ? "Shift+" : ""}${key}`;
  const focus = FOCUSES.find(([selector]) => (event.target as Element).matches(selector))?.[1] ?? "elsewhere";
  if (send({ key: { chord, focus } })) event.preventDefault();
}

/** A handler that passes a field's text on when Enter is pressed in it. */
export function onEnter(take: (field: HTMLInputElement) => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || belongsToInputMethod(event)) return;
    event.preventDefault();
    take(event.target as HTMLInputElement);
  };
}
