// In place of a widget whose core cannot run.

import { html, nothing } from "lit";
import type { Markup } from "./controls.js";
import { error } from "./messages.js";

/** A browser would take seconds to lay out more. */
const LONGEST_SHOWN = 100_000;

export interface Failure {
  reason: string;
  /** What the text box held. */
  kept?: { label: string; text: string };
}

export function stopped({ reason, kept }: Failure, theme: string): Markup {
  return html`<div class="widget ${theme}">
      ${error(reason)} ${kept ? keptText(kept.label, kept.text) : nothing} <slot name="fallback"></slot>
    </div>
    <slot></slot>`;
}

function keptText(label: string, text: string): Markup {
  // As in the live box, all of a shown part stands for the whole text.
  const copy = (event: ClipboardEvent): void => {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (selectionEnd - selectionStart < value.length) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  return html`<label class="kept label">${label}
    <textarea readonly rows="4" translate="no" .value=${text.slice(0, LONGEST_SHOWN)} @copy=${copy}></textarea>
  </label>`;
}
