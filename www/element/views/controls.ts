// The buttons that every view is built from.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Session } from "../session.js";
import { WORDS } from "../words.js";

export type View = TemplateResult | typeof nothing;

/** `false` disables a button. It stays focusable, so that focus is never lost as it turns off. */
type Press = ((event: Event) => void) | false;

const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10 3 5 8l5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  forward: "m6 3 5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3m3-3H6.5a3.5 3.5 0 0 0 0 7H9",
  restart: "M3 2.5V6h3.5M3.3 6A5 5 0 1 1 3 9",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
};

export function button(label: unknown, press: Press, kind = ""): TemplateResult {
  return html`<button class=${kind} aria-disabled=${!press} @click=${press || nothing}>${label}</button>`;
}

export function iconButton(icon: keyof typeof ICONS, label: string, press: Press, kind = ""): TemplateResult {
  return html`<button class="icon ${kind}" title=${label} aria-label=${label} aria-disabled=${!press} @click=${press || nothing}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]}></path></svg>
  </button>`;
}

/** One of a few. */
export function choice<Option extends string>(
  label: string,
  options: Record<Option, string>,
  current: Option,
  choose: (option: Option) => void,
  kind = "segments",
): TemplateResult {
  const option = (name: Option): TemplateResult =>
    html`<button aria-pressed=${name === current} @click=${() => name === current || choose(name)}>${options[name]}</button>`;
  return html`<div class=${kind} role="group" aria-label=${label}>${(Object.keys(options) as Option[]).map(option)}</div>`;
}

/** Says "Copied" in place of its label until the pointer or the focus leaves, which needs no timer. */
export function copyButton(session: Session, label: string, text: (() => string) | false): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    if (!text) return;
    try {
      await navigator.clipboard.writeText(text());
      (currentTarget as HTMLElement).dataset.done = WORDS.copied;
      session.announce(WORDS.copied);
    } catch {
      session.refuse(WORDS.copyFailed);
    }
  };
  const reset = ({ currentTarget }: Event): boolean => delete (currentTarget as HTMLElement).dataset.done;
  return html`<button class="copy" aria-disabled=${!text} @click=${copy} @blur=${reset} @mouseleave=${reset}>${label}</button>`;
}
