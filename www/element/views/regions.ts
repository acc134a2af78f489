// The regions mode's panel: the verdict, and three bars against the half-way line.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Panels, Report } from "../../api/report.js";
import { hasControl } from "../../api/state.js";
import type { Session } from "../session.js";
import { count, WORDS } from "../words.js";
import { button, choice, type View } from "./controls.js";
import { legend, sentences } from "./messages.js";
import { properties } from "./properties.js";

const REGIONS = ["left", "right", "parent"];

export function regionsView(session: Session, report: Report, panel: Panels["counts"] | null): View {
  const { mode, overlay, controls, predict } = session.model.shown;
  const offersOverlay = mode === "regions" && !predict && hasControl(controls, "overlay");
  return html`${sentences(session, report)}
    ${overlay === "none" ? nothing : legend(report)}
    ${panel ? bars(panel, session.size) : nothing}
    ${offersOverlay ? overlayRow(session) : nothing}`;
}

function bars({ counts, largest }: Panels["counts"], n: number): TemplateResult {
  const bar = (size: number, index: number): TemplateResult => {
    const hue = `var(--${REGIONS[index]})`;
    return html`<div class="bar ${index === largest && size ? "largest" : ""}" ${properties({ "--share": size / n, "--hue": hue })}>
      <span>${WORDS.regions.names[index]}</span> <span class="track"></span> <b>${count(size)}</b>
    </div>`;
  };
  return html`<div class="bars" ${properties({ "--digits": count(n).length })}>
    <div class="half">${WORDS.regions.half(n)}</div>
    ${counts.map(bar)}
    <div class="sum">${WORDS.regions.sum(counts, n)}</div>
  </div>`;
}

function overlayRow(session: Session): TemplateResult {
  const { overlay } = session.model.shown;
  return html`<div class="row last">
    ${choice(WORDS.regions.overlay, WORDS.regions.overlays, overlay, (next) => session.change({ overlay: next }))}
    ${button(WORDS.predict.start, () => session.editor.puzzle())}
  </div>`;
}
