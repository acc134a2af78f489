// The text box. A copy of the text lies behind it, to give it its height and to mark an error or the tree.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { EditorView } from "../../core/generated/types.js";
import { MAX_TEXT } from "../../core/input.js";
import type { Context, Markup } from "./controls.js";

/** A longer paste goes straight to the core, since the browser would take seconds to lay it out. */
const LONGEST_PASTE = 20_000;

/** Where each box's selection began before its latest change. */
const changeStarts = new WeakMap<EventTarget, number>();
/** What each box held after its latest change. */
const lastValues = new WeakMap<EventTarget, string>();
/** The mark that each box last scrolled to. */
const shownMarks = new WeakMap<Element, string>();

const boxOf = ({ target }: Event): HTMLTextAreaElement => target as HTMLTextAreaElement;

/** Where the new text begins. It ends where the selection now does. */
function changeStart(event: InputEvent): number {
  const box = boxOf(event);
  const before = changeStarts.get(box);
  changeStarts.delete(box);
  // What an input method is still composing counts as one key.
  if (event.isComposing) return Math.max(box.selectionEnd - 1, 0);
  // Dropped text lands away from the caret, and is then selected.
  if (event.inputType === "insertFromDrop" && box.selectionStart < box.selectionEnd)
    return box.selectionStart;
  return before ?? Math.max(box.selectionEnd - (event.data?.length ?? 0), 0);
}

export function textBox({ words, send, text }: Context, editor: EditorView): Markup {
  const [before, marked, after] = editor.text;

  const onBeforeInput = (event: InputEvent): void => {
    changeStarts.set(boxOf(event), boxOf(event).selectionStart);
    // The browser's own history knows nothing of trees that were generated or edited on the picture.
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    send({ press: { command: event.inputType === "historyUndo" ? "undo" : "redo", isRepeat: false } });
  };
  const onInput = (event: InputEvent): void => {
    const { value, selectionEnd: caret } = boxOf(event);
    // For several lines from a phone's keyboard, Chromium reports each, and all with the final text.
    if (!changeStarts.has(boxOf(event)) && value === lastValues.get(boxOf(event))) return;
    lastValues.set(boxOf(event), value);
    const from = changeStart(event);
    send({ write: { value, from, caret } });
    // The browser is about to scroll to the end of a paste.
    const box = boxOf(event).parentElement;
    if (box && caret - from > 1) requestAnimationFrame(() => scrollToMark(box));
  };
  const onPaste = (event: ClipboardEvent): void => {
    const { value, selectionStart: from, selectionEnd: to } = boxOf(event);
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    changeStarts.set(boxOf(event), from);
    if (pasted.length <= LONGEST_PASTE) return;
    event.preventDefault();
    if (pasted.length > MAX_TEXT) return void send({ error: "too-large" });
    const whole = value.slice(0, from) + pasted + value.slice(to);
    send({ write: { value: whole, from, caret: from + pasted.length } });
  };
  // All of a shown part stands for the whole text.
  const onCopy = (event: ClipboardEvent): void => {
    const { value, selectionStart, selectionEnd } = boxOf(event);
    if (!editor.isShortened || selectionEnd - selectionStart < value.length) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text());
    if (event.type === "cut") send({ write: { value: "", from: 0, caret: 0 } });
  };
  const showMark = (box: Element | undefined): void => {
    const place = marked && `${before.length} ${editor.isWrong}`;
    if (!box || shownMarks.get(box) === place) return;
    shownMarks.set(box, place);
    if (place) queueMicrotask(() => scrollToMark(box));
  };

  return html`<div class="text ${editor.isWrong ? "wrong" : ""}" translate="no" ${ref(showMark)}>
    <div class="mirror" aria-hidden="true">${before}<mark>${marked}</mark>${after}${" "}</div>
    <textarea rows="1" spellcheck="false" autocapitalize="off" autocomplete="off" aria-label=${words.editor.text}
      placeholder=${words.editor.placeholder} aria-invalid=${editor.isWrong} .value=${live(editor.text.join(""))}
      @beforeinput=${onBeforeInput} @input=${onInput} @paste=${onPaste} @copy=${onCopy} @cut=${onCopy}
      @blur=${() => queueMicrotask(() => send("finishWriting"))}></textarea>
  </div>`;
}

function scrollToMark(box: Element): void {
  const { offsetTop: top = 0, textContent } = box.querySelector("mark") ?? {};
  if (!textContent) return;
  if (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 16)
    box.scrollTop = top - box.clientHeight / 3;
}
