// What a view asks of the browser once: scrolling and the clipboard.

import type { Section } from "../core/generated/types.js";

/** Where they do not all fit, the last one wins. */
const SECTIONS: Record<Section, string[]> = {
  body: [".body"],
  stage: [".stage"],
  sentences: [".rejection"],
  diagnosis: [".found"],
  editor: [".editor"],
  editing: [".editor", ".stage"],
  steps: [".stack", ".stage"],
};

/** Scrolls no further than it takes. */
export function reveal(root: ParentNode, section: Section): void {
  for (const part of SECTIONS[section]) root.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

/** The button that was pressed then says so, until the pointer or the focus leaves it. */
export async function copyText(text: string, host: Element, said: string): Promise<void> {
  const button = host.shadowRoot?.querySelector(".copy[data-pressed]");
  await navigator.clipboard.writeText(text);
  button?.setAttribute("data-said", said);
}
