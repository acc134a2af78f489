// The language that the page around an element is written in.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Lang } from "../core/generated/types.js";
import { langOf } from "../words/index.js";

/** From the nearest `lang` attribute, also beyond shadow roots. */
export function nearestLang(element: Element): Lang {
  const marked = element.closest("[lang]");
  const root = element.getRootNode();
  if (!marked && root instanceof ShadowRoot) return nearestLang(root.host);
  return langOf(marked?.getAttribute("lang"));
}

/** Updates an element when that may have changed. */
export function watchLang(host: Element & ReactiveControllerHost): ReactiveController {
  const observer = new MutationObserver(() => host.requestUpdate());
  return {
    hostConnected() {
      for (const root of [document, host.getRootNode()])
        observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
    },
    hostDisconnected: () => observer.disconnect(),
  };
}
