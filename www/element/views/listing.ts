// The solution's code, with the current line marked and kept in view.

import { html } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import { LISTINGS } from "../../core/generated/listings.js";
import type { Moment } from "../../core/generated/types.js";
import { type Context, copyButton, languageChoice, type Markup } from "./controls.js";
import { properties } from "./properties.js";

/** Scrolls its element, and never the host's page, when the current line or the element's size changes. */
class FollowLine extends Directive {
  #line = "";
  #observer: ResizeObserver | undefined;

  render(_line: string): void {}

  override update({ element }: ElementPart, [line]: [string]): void {
    if (line === this.#line) return;
    this.#line = line;
    this.#observer ??= new ResizeObserver(() => {
      const { offsetTop = 0, offsetHeight = 0 } =
        element.querySelector<HTMLElement>("[aria-current=true]") ?? {};
      const isInView =
        offsetTop > element.scrollTop && offsetTop + offsetHeight < element.scrollTop + element.clientHeight;
      if (!isInView) element.scrollTop = offsetTop + (offsetHeight - element.clientHeight) / 2;
    });
    // Observing afresh calls back once, after the next layout.
    this.#observer.disconnect();
    this.#observer.observe(element);
  }
}

const followLine = directive(FollowLine);

export function listing(context: Context, { line: current, callSites }: Moment): Markup {
  const { code } = context.settings;
  const span = ([text, style = ""]: [string, string?]): Markup => html`<span class=${style}>${text}</span>`;
  const line = (spans: [string, string?][], index: number): Markup =>
    html`<div aria-current=${index === current} ?data-waiting=${callSites.includes(index)}>${spans.map(span)}</div>`;
  return html`<div class="listing" ${properties({ "--lines": LISTINGS[code].length })}>
    <div class="code" role="group" tabindex="0" translate="no" aria-label=${context.words.steps.listing} ${followLine(`${code} ${current}`)}>${LISTINGS[code].map(line)}</div>
    <div class="row spread">${languageChoice(context)} ${copyButton(context, "copy-code", true)}</div>
  </div>`;
}
