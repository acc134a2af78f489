// What every view is given, and the buttons that it is built from.

import { html, nothing, type TemplateResult } from "lit";
import type { Action, Command, Settings, View } from "../../core/generated/types.js";
import type { WidgetWords } from "../../words/index.js";

/** Says whether the action changed anything. */
export type Send = (action: Action) => boolean;

export interface Context {
  host: Element;
  /** The text box's whole text. */
  text(): string;
  view: View;
  settings: Settings;
  words: WidgetWords;
  send: Send;
}

export type Markup = TemplateResult | typeof nothing;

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
  copy: "M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3",
  expand: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
};

interface ButtonOptions {
  /** In place of the command's own. */
  label?: string;
  /** Shown in place of the label. */
  icon?: keyof typeof ICONS;
  kind?: string;
  pressed?: boolean;
  expanded?: boolean;
}

export function icon(name: keyof typeof ICONS): Markup {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
}

/** Changing text is set whole, because a browser's translation replaces the text nodes that Lit would update. */
export function text(content: string): Markup {
  return html`<span .textContent=${content}></span>`;
}

/** One that is not allowed stays focusable, so that focus is never lost as it turns off. */
export function button(
  { view, words, send }: Context,
  command: Command,
  options: ButtonOptions = {},
): Markup {
  const label = options.label ?? words.commands[command];
  const name = options.icon ? label : nothing;
  const press = ({ detail }: MouseEvent): boolean => send({ press: { command, isRepeat: detail > 1 } });
  return html`<button class="${options.icon ? "icon" : ""} ${options.kind ?? ""}" title=${name} aria-label=${name}
    aria-disabled=${!view.allowed.includes(command)} aria-pressed=${options.pressed ?? nothing} aria-expanded=${options.expanded ?? nothing}
    @click=${press}>${options.icon ? icon(options.icon) : text(label)}</button>`;
}

/** The same, but only while it is allowed. */
export function offer(context: Context, command: Command, options?: ButtonOptions): Markup {
  return context.view.allowed.includes(command) ? button(context, command, options) : nothing;
}

/** Says "Copied" in place of its label until the pointer or the focus leaves, which needs no timer. */
export function copyButton({ view, words, send }: Context, command: Command, isIcon = false): Markup {
  const label = words.commands[command];
  const press = ({ currentTarget }: Event): void => {
    (currentTarget as Element).toggleAttribute("data-pressed", true);
    send({ press: { command, isRepeat: false } });
  };
  const reset = ({ currentTarget }: Event): void => {
    for (const name of ["data-pressed", "data-said"]) (currentTarget as Element).removeAttribute(name);
  };
  return html`<button class="copy ${isIcon ? "icon" : ""}" title=${isIcon ? label : nothing} aria-label=${label} aria-disabled=${!view.allowed.includes(command)} @click=${press} @blur=${reset} @mouseleave=${reset}>${isIcon ? icon("copy") : label}</button>`;
}

/** One of a few. */
export function choice<Option extends string>(
  label: string,
  options: Record<Option, string>,
  current: Option,
  choose: (option: Option) => void,
  kind = "segments",
): Markup {
  const option = (name: Option): Markup =>
    html`<button aria-pressed=${name === current} @click=${() => name === current || choose(name)}>${options[name]}</button>`;
  return html`<div class=${kind} role="group" aria-label=${label}>${(Object.keys(options) as Option[]).map(option)}</div>`;
}

export function languageChoice({ settings, words, send }: Context): Markup {
  const { language, languages } = words.steps;
  return choice(language, languages, settings.code, (code) => send({ code }), "segments languages");
}
