// Keeps keys from the host while focus is inside. Slide decks and book sites turn the page on arrows and
// space even when a key's default is prevented.

export function containKeys(host: HTMLElement): void {
  for (const type of ["keydown", "keyup", "keypress"] as const) {
    host.addEventListener(type, (event) => {
      const focused = host.shadowRoot?.activeElement;
      // Without focus in the shadow root, the key was pressed in the host's own content.
      if (event.key === "Tab" || !(focused instanceof HTMLElement || focused instanceof SVGElement)) return;
      event.stopPropagation();
      if (event.key === "Escape") focused.blur();
    });
  }
}

/** Runs the handler for a key, if there is one, in place of the key's default. */
export function onKey(
  event: KeyboardEvent,
  handlers: Record<string, (() => void) | false | undefined>,
): void {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const chord = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey && key !== "+" ? "Shift+" : ""}${key}`;
  const handler = handlers[chord];
  if (!handler || event.altKey || event.defaultPrevented) return;
  event.preventDefault();
  handler();
}
