// What a view asks of the browser once: scrolling and the clipboard.

import type { Section } from "../core/generated/types.js";

const SECTIONS: Record<Section, string> = {
  body: ".body",
  stage: ".stage",
  sentences: ".rejection",
  diagnosis: ".found",
  editor: ".editor",
};

/** Scrolls no further than it takes. */
export function reveal(root: ParentNode, section: Section): void {
  root.querySelector(SECTIONS[section])?.scrollIntoView({ block: "nearest" });
}

/** The button that was pressed then says so, until the pointer or the focus leaves it. */
export async function copyText(text: string, host: Element, said: string): Promise<void> {
  const button = host.shadowRoot?.querySelector(".copy[data-pressed]");
  await navigator.clipboard.writeText(text);
  button?.setAttribute("data-said", said);
}
