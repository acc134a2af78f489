// The whole widget: the mode tabs, the stage beside its panel, and the editor under both.

import { html, nothing } from "lit";
import type { PanelView } from "../../core/generated/types.js";
import { sendKey } from "../keys.js";
import { button, type Context, choice, icon, type Markup } from "./controls.js";
import { editorView, onDrag } from "./editor.js";
import { messages } from "./messages.js";
import { playButtons, playView } from "./play.js";
import { predictButtons, predictView } from "./predict.js";
import { properties } from "./properties.js";
import { regionsView } from "./regions.js";
import { searchButtons, searchView } from "./search.js";
import { stepsView, transport } from "./steps.js";

export function frame(context: Context, stage: Markup, theme: string): Markup {
  const { view, settings, words, send } = context;
  const { offers, panel, editor } = view;
  const dropped = editor ? onDrag(context) : nothing;
  const kind = editor?.isEditing ? "editing" : panel?.report.panel.kind;
  const enlarge = offers.modes && document.fullscreenEnabled ? fullScreen(context) : nothing;
  // The last slot shows the rest of a page that a self-closing tag has swallowed.
  return html`<div class="widget ${theme} ${offers.panel ? "" : "bare"}" lang=${words.tag}
      @keydown=${(event: KeyboardEvent) => sendKey(event, send)} @dragover=${dropped} @drop=${dropped}>
      ${offers.modes ? choice(words.mode, words.modes, settings.mode, (mode) => send({ mode }), "tabs") : nothing}
      ${offers.wayBack ? html`<div class="way-back">${button(context, "return", { kind: "link" })}</div>` : nothing}
      ${
        panel
          ? html`<div class="body ${kind} ${panel.mistakes?.rightCounts ? "listing-mistakes" : ""}" ${properties({ "--levels": view.tree.height })}>
              ${stage} ${offers.panel ? panelOf(context, panel) : buttonsAlone(context, panel)}
            </div>`
          : nothing
      }
      ${editor ? editorView(context, editor, enlarge) : [messages(context), enlarge]}
      <div class="unseen" role="status">${view.announcement}</div>
    </div>
    <slot></slot>`;
}

function panelOf(context: Context, view: PanelView): Markup {
  const { panel } = view.report;
  const boxed = (content: Markup): Markup => html`<div class="panel" part="panel">${content}</div>`;
  if (panel.kind === "steps") return stepsView(context, view, panel);
  if (panel.kind === "play") return boxed(playView(context, view, panel));
  if (panel.kind === "search") return boxed(searchView(context, view, panel));
  return boxed(context.settings.predict ? predictView(context, view) : regionsView(context, view));
}

function buttonsOf(context: Context, view: PanelView): Markup {
  const { panel } = view.report;
  if (panel.kind === "steps") return transport(context, view, panel);
  if (panel.kind === "play") return playButtons(context, view);
  if (panel.kind === "search") return searchButtons(context, view, panel);
  return panel.kind === "question" ? predictButtons(context, panel) : nothing;
}

/** Without a panel, a mode keeps its buttons, and a screen reader its sentence. */
function buttonsAlone(context: Context, view: PanelView): Markup {
  const { headline, detail } = view.report;
  const buttons = buttonsOf(context, view);
  const remark = view.isRejection || view.isHint;
  return html`<p class="unseen">${headline}</p>
    ${buttons === nothing ? nothing : html`<div class="buttons">${buttons}</div>`}
    ${remark ? html`<p class="message ${view.isRejection ? "rejection" : ""}" .textContent=${detail}></p>` : nothing}`;
}

function fullScreen({ host, words }: Context): Markup {
  const toggle = (): Promise<void> =>
    host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen().catch(() => {});
  return html`<button class="icon full-screen" title=${words.fullScreen} aria-label=${words.fullScreen} @click=${toggle}>${icon("expand")}</button>`;
}
