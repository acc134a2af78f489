// What a view asks of the browser once: scrolling and the clipboard.

import type { Spot } from "../core/generated/types.js";

const SPOTS: Record<Spot, string> = { stage: ".stage", sentences: ".refusal", editor: ".editor" };

/** Scrolls no further than it takes. */
export function reveal(root: ParentNode, spot: Spot): void {
  root.querySelector(SPOTS[spot])?.scrollIntoView({ block: "nearest" });
}

/** The button that was pressed then says so, until the pointer or the focus leaves it. */
export async function copyText(text: string, host: Element): Promise<void> {
  const button = host.shadowRoot?.querySelector(".copy[data-pressed]");
  await navigator.clipboard.writeText(text);
  button?.setAttribute("data-done", "");
}
