// Sets CSS custom properties from a template. A `style` attribute, and so Lit's `styleMap`, would break a
// strict Content-Security-Policy.

import { Directive, directive, type ElementPart } from "lit/directive.js";

type Values = Record<string, string | number | undefined>;

class Properties extends Directive {
  render(_values: Values): void {}

  override update({ element }: ElementPart, [values]: [Values]): void {
    const { style } = element as HTMLElement | SVGElement;
    for (const [name, value] of Object.entries(values)) {
      if (value !== undefined || element.hasAttribute("style")) style.setProperty(name, `${value ?? ""}`);
    }
  }
}

export const properties = directive(Properties);
