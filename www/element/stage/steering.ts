// The strip under a picture that is too large to read whole: go to a node, zoom and fit.

import { html, nothing } from "lit-html";
import type { Scene } from "../../api/scene.js";
import { onKey } from "../keys.js";
import type { Session } from "../session.js";
import { button, iconButton, type View } from "../views/controls.js";
import { WORDS } from "../words.js";

export function steering(session: Session, scene: Scene): View {
  const { stage } = session;
  if (!stage.canSteer) return nothing;
  const words = WORDS.stage;
  const factor = scene.isWhole ? 1.6 : 3;
  const goTo = ({ value }: HTMLInputElement): void => {
    if (!value.trim()) return;
    if (session.model.loaded?.reading.core.has(Number(value))) {
      session.refusal = null;
      stage.flyTo(Number(value));
      stage.focus();
    } else {
      session.refuse(words.absent(value));
    }
  };
  const onKeyDown = (event: KeyboardEvent): void =>
    onKey(event, { Enter: () => goTo(event.target as HTMLInputElement) });
  return html`<div class="steering row">
    <input placeholder=${words.goTo} aria-label=${words.goTo} enterkeyhint="go" autocomplete="off" @keydown=${onKeyDown} />
    <span class="help">${words.help}</span>
    ${iconButton("minus", words.zoomOut, scene.canZoomOut && (() => stage.zoom(1 / factor)))}
    ${iconButton("plus", words.zoomIn, scene.canZoomIn && (() => stage.zoom(factor)))}
    ${button(words.fit, scene.canZoomOut && (() => stage.fit()))}
  </div>`;
}
