// The solution's code, with the current line marked and kept in view.

import { html, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import listings from "#generated/listings.js";
import type { Session } from "../session.js";
import { WORDS } from "../words.js";
import { choice, copyButton } from "./controls.js";

const words = WORDS.steps;

/** Scrolls its element, and never the host's page, when the current line changes. */
class FollowLine extends Directive {
  #line = "";

  render(_line: string): void {}

  override update({ element }: ElementPart, [line]: [string]): void {
    if (line === this.#line) return;
    this.#line = line;
    queueMicrotask(() => {
      const top = element.querySelector<HTMLElement>("[aria-current=true]")?.offsetTop ?? 0;
      const isInView = top > element.scrollTop && top + 20 < element.scrollTop + element.clientHeight;
      if (!isInView) element.scrollTop = top - element.clientHeight / 2;
    });
  }
}

const followLine = directive(FollowLine);

export function listing(session: Session, mark: string): TemplateResult {
  const { code } = session.model.state;
  const { marks, lines } = listings[code];
  const source = (): string => `${lines.map((spans) => spans.map(([text]) => text).join("")).join("\n")}\n`;
  const span = ([text, style = ""]: [string, string?]): TemplateResult =>
    html`<span class=${style}>${text}</span>`;
  const line = (spans: [string, string?][], index: number): TemplateResult =>
    html`<div aria-current=${index === marks[mark]}>${spans.map(span)}</div>`;
  return html`<div class="code" role="group" tabindex="0" aria-label=${words.listing} ${followLine(code + mark)}>${lines.map(line)}</div>
    <div class="row spread">
      ${choice(words.language, words.languages, code, (next) => session.change({ code: next }))}
      ${copyButton(session, words.copy, source)}
    </div>`;
}
