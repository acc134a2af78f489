// The text box. A copy of the text lies behind it, to give it its height and to underline an error.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { WORDS } from "../words.js";
import type { Editor } from "./editor.js";

/** A text box with more than this in it makes the whole page slow, so a longer text shows only a part. */
const LONGEST_SHOWN = 20_000;
const PART_SHOWN = 600;

export function textBox(editor: Editor): TemplateResult {
  const { text, problem } = editor;
  const isShortened = text.length > LONGEST_SHOWN;
  const { start, end } = problem?.code === "empty" || problem?.code === "too-large" ? {} : (problem ?? {});
  const from = isShortened ? Math.max((start ?? 0) - 60, 0) : 0;
  const shown = isShortened ? `${text.slice(from, from + PART_SHOWN)}…` : text;
  const [markStart, markEnd] = [(start ?? from) - from, (end ?? from) - from];

  const onInput = (event: InputEvent): void => {
    const box = event.target as HTMLTextAreaElement;
    const isKeystroke =
      event.inputType?.startsWith("delete") ||
      event.inputType === "insertLineBreak" ||
      event.data?.length === 1;
    if (isKeystroke) editor.type(box.value, box.selectionEnd);
    else editor.enter(box.value);
  };
  // Only a part is in the box, so any change replaces the whole.
  const onBeforeInput = (event: InputEvent): void => {
    if (!isShortened) return;
    event.preventDefault();
    editor.type(event.data ?? "", 0);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    // A tree pasted beside a whole list is meant in its place.
    const isAnotherTree = text.includes("]") && /[[({]/.test(pasted);
    if (!isShortened && !isAnotherTree && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    editor.enter(pasted);
  };
  const onCopy = (event: ClipboardEvent): void => {
    if (!isShortened) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };

  return html`<div class="text ${problem ? "wrong" : ""}">
      <div class="mirror" aria-hidden="true">${shown.slice(0, markStart)}<mark>${shown.slice(markStart, markEnd)}</mark>${shown.slice(markEnd)}${" "}</div>
      <textarea rows="1" spellcheck="false" autocapitalize="off" autocomplete="off" aria-label=${WORDS.editor.text}
        placeholder=${WORDS.editor.placeholder} aria-invalid=${problem !== null} .value=${live(shown.replace(/\r\n?/g, "\n"))}
        @input=${onInput} @beforeinput=${onBeforeInput} @paste=${onPaste} @copy=${onCopy}
        @change=${() => editor.finishTyping()}></textarea>
    </div>
    ${isShortened ? html`<div class="message">${WORDS.editor.shortened(text.length)}</div>` : nothing}`;
}
