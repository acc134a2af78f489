// The share dialog: it asks where the figure is going, and previews just what will be shared.

import { wordsOfHead } from "../../words/index.js";
import { copy } from "../clipboard.js";
import { create, find, say } from "../dom.js";
import { pageLang } from "../language.js";
import { showTexts } from "../link.js";
import { resolveTheme } from "../theme.js";
import { findWidget } from "../widget.js";
import { download, svgAddress } from "./files.js";
import { type Choices, createForm, readChoices, showQuestions } from "./form.js";
import { type Download, type Offer, offerFor } from "./offers.js";
import { destinationQuestions, figureQuestions } from "./questions.js";
import { shareWords } from "./words.js";

type Action = [label: string, act: (button: HTMLElement) => void];

const dialog = find("dialog", "#share");
const form = (): HTMLFormElement => find("form", "#share-form");
/** Cancels the file that is being made. */
let making = new AbortController();

export function setUpSharing(): void {
  const widget = findWidget("#main");
  const button = find("button", "#share-link");
  const update = (): void => {
    if (!dialog.open) return;
    const choices = readChoices(form());
    showQuestions(form(), destinationQuestions(widget, choices));
    try {
      show(offerFor(widget, choices, button.dataset.lesson), choices);
    } catch (error) {
      show({ advice: (error as Error).message }, choices);
    }
  };
  const open = async (): Promise<void> => {
    await widget.updateComplete;
    button.removeAttribute("aria-busy");
    if (dialog.open) return;
    dialog.replaceChildren(createForm(widget.state));
    showQuestions(form(), figureQuestions(widget));
    find("button", "#share-close").onclick = () => dialog.close();
    find("button", "#share-cancel").onclick = () => making.abort();
    find("textarea", "#share-text").onfocus = () => find("textarea", "#share-text").select();
    dialog.showModal();
    update();
    find("input", "[name=destination]").focus();
  };
  button.addEventListener("click", open);
  // It was clicked before this script came.
  if (button.hasAttribute("aria-busy")) void open();
  dialog.addEventListener("change", update);
  dialog.addEventListener("submit", (event) => event.preventDefault());
  // The steps may be playing, or a search ending, behind the dialog.
  widget.addEventListener("statechange", update);
  addEventListener("popstate", () => dialog.close());
  dialog.addEventListener("close", () => {
    making.abort();
    if (!dialog.open) dialog.replaceChildren();
  });
  dialog.addEventListener("mousedown", ({ target, offsetX, offsetY }) => {
    const isOutside =
      offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
    if (target === dialog && isOutside) dialog.close();
  });
}

function show(offer: Offer, choices: Choices): void {
  const { advice, text, png, downloads = [] } = offer;
  const share = shareWords();
  const textBox = find("textarea", "#share-text");
  say(find("p", "#share-advice"), advice);
  Object.assign(textBox, { value: text ?? "", hidden: text === undefined });

  const actions = downloads.map(
    (file): Action => [share.download(file.kind), (button) => save(file, button)],
  );
  if (text !== undefined)
    actions.unshift([share.copy, (button) => copy(button, text, share.clipboard, () => textBox.focus())]);
  if (png) actions.unshift([share.copyImage, (button) => copy(button, png(), share.clipboard)]);
  showButtons(actions);
  showPreview(offer, choices);
}

async function save({ name, make }: Download, button: HTMLElement): Promise<void> {
  const row = find("div", "#share-progress");
  const bar = find("progress", "#share-bar");
  making.abort();
  making = new AbortController();
  const { signal } = making;
  const onProgress = (share: number): void => {
    row.hidden = false;
    bar.value = share;
  };
  try {
    download(name, await make(signal, onProgress));
  } catch (error) {
    if (!signal.aborted) find("p", "#share-advice").textContent = (error as Error).message;
  }
  if (row.contains(document.activeElement)) button.focus();
  row.hidden = true;
}

/** Buttons are reused, so that one keeps the focus while the steps play. */
function showButtons(actions: Action[]): void {
  const row = find("div", "#share-actions");
  while (row.children.length > actions.length) row.lastChild?.remove();
  for (const [index, [label, act]] of actions.entries()) {
    const button =
      row.querySelectorAll("button")[index] ??
      row.appendChild(create("button", { type: "button", className: index ? "" : "primary" }));
    if (button.textContent !== label) delete button.dataset.said;
    Object.assign(button, { textContent: label, onclick: () => act(button) });
  }
}

function showPreview({ texts, svg }: Offer, { settings }: Choices): void {
  const preview = find("div", "#share-preview");
  preview.className = resolveTheme(settings.theme);
  preview.lang = wordsOfHead(settings.lang ?? pageLang()).tag;
  if (!texts) {
    const image =
      svg && create("img", { className: "card", src: svgAddress(svg), alt: shareWords().preview });
    preview.replaceChildren(image ?? "");
    return;
  }
  // Inert, since playing with the preview would not change what is shared.
  const element =
    preview.querySelector("tree-coloring-game") ?? create("tree-coloring-game", { inert: true });
  showTexts(element, texts);
  if (!element.isConnected) preview.replaceChildren(element);
}
