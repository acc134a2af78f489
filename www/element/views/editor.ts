// The editor under the picture: the text, its messages, and the tools that make and change trees.

import { html, nothing } from "lit";
import type { EditorView, Family } from "../../core/generated/types.js";
import { decodeText, MAX_FILE, MAX_TEXT } from "../../core/input.js";
import { onEnter } from "../keys.js";
import { button, type Context, copyButton, type Markup, offer, text } from "./controls.js";
import { messages } from "./messages.js";
import { textBox } from "./text-box.js";

const EDITS = ["add-left", "add-right", "swap", "remove"] as const;

export function editorView(context: Context, editor: EditorView, fullScreen: Markup): Markup {
  const { view, words } = context;
  const chooseFile = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => open(context, input.files?.[0]));
    input.click();
  };
  // In a game, plain Undo is the move's.
  const history = (command: "undo" | "redo"): Markup =>
    (editor.showsTools ? button : offer)(context, command, {
      icon: command,
      label: editor.isEditing ? undefined : words.editor[command],
    });
  const edits = html`<div class="row">
    <span class="label">${text(words.editor.selected(view.cursor))}</span> ${EDITS.map((edit) => button(context, edit))}
  </div>`;
  const tools = html`<div class="tools row spread">
    <div class="row">
      ${history("undo")} ${history("redo")} ${button(context, "edit", { pressed: editor.isEditing })}
      <button class="open" @click=${chooseFile}>${words.editor.open}</button> ${copyButton(context, "copy-testcase")} ${fullScreen}
    </div>
    ${generator(context)}
  </div>`;
  return html`<div class="editor">
    ${editor.isEditing ? edits : nothing}
    <div class="source">
      ${textBox(context, editor)}
      ${editor.showsTools ? nothing : history("undo")} ${button(context, "tools", { expanded: editor.showsTools })}
    </div>
    ${editor.showsTools ? tools : nothing} ${messages(context)}
  </div>`;
}

export function onDrag(context: Context): (event: DragEvent) => void {
  return (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void open(context, event.dataTransfer.files[0]);
  };
}

async function open({ send }: Context, file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > MAX_FILE) return void send({ error: "too-large" });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return void send({ error: "unreadable-file" });
  const content = decodeText(new Uint8Array(bytes));
  send(content.length > MAX_TEXT ? { error: "too-large" } : { open: content });
}

function generator({ words, send }: Context): Markup {
  const make = (family: Family, from: EventTarget | null): void => {
    const size = (from as Element).closest(".row")?.querySelector("input")?.valueAsNumber ?? 0;
    send({ generate: { family, size } });
  };
  const family = ([name, label]: [string, string]): Markup =>
    html`<button @click=${({ target }: Event) => make(name as Family, target)}>${label}</button>`;
  return html`<div class="row" role="group" aria-label=${words.editor.generate}>
    <span class="label">${words.editor.generate}</span> <input type="number" aria-label=${words.editor.size} min="1" value="21" @keydown=${onEnter((field) => make("random", field))} />
    ${Object.entries(words.editor.families).map(family)}
  </div>`;
}
