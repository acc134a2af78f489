// The editor under the picture: the text, its messages, and the tools that make and change trees.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Edit, MAX_NODES, SHAPES, type Shape } from "../../api/reading.js";
import { onKey } from "../keys.js";
import type { Session } from "../session.js";
import { button, copyButton, iconButton, type View } from "../views/controls.js";
import { mendButton, note, notes, problem } from "../views/messages.js";
import { WORDS } from "../words.js";
import { textBox } from "./text-box.js";

const words = WORDS.editor;

export function editorView(session: Session): TemplateResult {
  const { editor } = session;
  const mend = editor.problem?.code === "duplicate" ? mendButton(session, "renumber") : nothing;
  const chosen = editor.notation !== "level-order" && editor.notation;
  return html`<div class="editor">
    ${session.attention.isEditing ? pictureTools(session) : nothing}
    <div class="source"><div>${textBox(editor)}</div>${tools(session)}</div>
    ${editor.showsGenerator ? generator(session) : nothing}
    ${editor.problem ? problem(editor.problem, editor.text, mend) : notes(session)}
    ${chosen ? note(session, { message: words.readingAs(words.readAs[chosen]), mends: ["level-order"] }) : nothing}
  </div>`;
}

/** Undo and redo, wherever focus is but in a field, which has its own. */
export function onEditKey({ editor }: Session, event: KeyboardEvent): void {
  if ((event.target as Element).matches("textarea, input")) return;
  const redo = (): void => editor.redo();
  onKey(event, { "Ctrl+z": () => editor.undo(), "Ctrl+Shift+z": redo, "Ctrl+y": redo });
}

function tools(session: Session): TemplateResult {
  const { editor, model, attention } = session;
  const { x } = model.shown;
  const toggleEditing = (): void => {
    const { mode, predict } = model.shown;
    if (mode !== "regions" || predict)
      session.change({ mode: "regions", predict: false, y: null, moves: null });
    session.attend({ isEditing: !attention.isEditing, cursor: attention.isEditing ? null : x });
    if (!attention.isEditing) session.stage.element.scrollIntoView({ block: "nearest" });
  };
  const toggleGenerator = (): void => {
    editor.showsGenerator = !editor.showsGenerator;
    session.refresh();
  };
  const chooseFile = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => editor.open(input.files?.[0]));
    input.click();
  };
  return html`<div class="row">
    <button aria-pressed=${attention.isEditing} @click=${toggleEditing}>${words.edit}</button>
    <button aria-expanded=${editor.showsGenerator} @click=${toggleGenerator}>${words.generate}</button>
    ${button(words.open, chooseFile)}
    ${copyButton(session, words.copy, x !== null && (() => model.loaded?.reading.core.testcase(x) ?? ""))}
  </div>`;
}

function pictureTools(session: Session): View {
  const { editor } = session;
  const reading = session.model.loaded?.reading;
  const { cursor } = session.attention;
  const node = cursor !== null && reading?.core.has(cursor) ? cursor : null;
  const around = node === null ? undefined : reading?.neighbours(node);
  const possible: Record<Edit, boolean> = {
    "add-left": around?.left === null,
    "add-right": around?.right === null,
    swap: (around?.left ?? around?.right ?? null) !== null,
    remove: (around?.parent ?? null) !== null,
  };
  const tool = (edit: Edit): TemplateResult =>
    button(words.edits[edit], node !== null && possible[edit] && (() => editor.edit(edit, node)));
  return html`<div class="row">
    <span class="label">${words.editHelp(node)}</span>
    ${(Object.keys(possible) as Edit[]).map(tool)}
    ${iconButton("undo", WORDS.play.undo, editor.history.canUndo && (() => editor.undo()))}
    ${iconButton("redo", WORDS.play.redo, editor.history.canRedo && (() => editor.redo()))}
  </div>`;
}

function generator({ editor }: Session): TemplateResult {
  const { recipe } = editor;
  const make = (shape: Shape): void => {
    recipe.shape = shape;
    editor.generate();
  };
  const setSize = (event: Event): void => {
    recipe.size = (event.target as HTMLInputElement).valueAsNumber;
  };
  const onKeyDown = (event: KeyboardEvent): void => onKey(event, { Enter: () => make(recipe.shape) });
  return html`<div class="row" role="group" aria-label=${words.generate}>
    <label class="label">${words.size}
      <input type="number" min="1" max=${MAX_NODES} value=${recipe.size} @input=${setSize} @keydown=${onKeyDown} />
    </label>
    ${SHAPES.map((shape) => button(words.shapes[shape], () => make(shape)))}
  </div>`;
}
