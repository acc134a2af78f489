// A constructed style sheet belongs to one document, and an element can be moved into another.

import type { LitElement, ReactiveController } from "lit";

/** Gives a controller that styles an element for whichever document it is in. */
export function styleSheet(css: string): (host: LitElement) => ReactiveController {
  const sheets = new WeakMap<Document, CSSStyleSheet>();
  return (host) => ({
    hostConnected() {
      const { ownerDocument, shadowRoot } = host;
      if (!ownerDocument.defaultView || !shadowRoot) return;
      const sheet = sheets.get(ownerDocument) ?? new ownerDocument.defaultView.CSSStyleSheet();
      if (!sheets.has(ownerDocument)) sheet.replaceSync(css);
      sheets.set(ownerDocument, sheet);
      shadowRoot.adoptedStyleSheets = [sheet];
    },
  });
}
