// The share dialog: one format at a time, with a preview of just what will be shared.

import type { FullState } from "../../api/types.js";
import type { TreeColoringGameElement } from "../../element/types.js";
import { wordsOfHead } from "../../words/index.js";
import { create, find } from "../dom.js";
import { words } from "../language.js";
import { showTexts } from "../link.js";
import { resolveTheme } from "../theme.js";
import { download, svgAddress } from "./files.js";
import { type Choices, type Format, formats, options, readChoices } from "./form.js";
import { imageOffer, type Offer, widgetOffer } from "./offers.js";

const dialog = find("dialog", "#share");

export function setUpSharing(widget: TreeColoringGameElement, lesson: () => string | undefined): void {
  let latest: Choices | undefined;
  const update = async (): Promise<void> => {
    if (!dialog.open) return;
    const { state } = widget;
    find("input", "[name=animate]").disabled = state.mode !== "play" && state.mode !== "steps";
    const choices = readChoices(find("form"));
    latest = choices;
    const offer =
      choices.format === "image" ? await imageOffer(widget, choices) : widgetOffer(state, choices, lesson());
    if (choices === latest && dialog.open) show(offer, choices, fileName(state, choices));
  };
  for (const opener of document.querySelectorAll<HTMLElement>("[data-share]")) {
    opener.addEventListener("click", () => {
      dialog.replaceChildren(content(widget.state, opener.dataset.share as Format));
      dialog.showModal();
      void update();
      find("input", "[name=format]:checked").focus();
    });
  }
  dialog.addEventListener("change", update);
  // The steps may be playing, or a search ending, behind the dialog.
  widget.addEventListener("statechange", update);
  addEventListener("popstate", () => dialog.close());
  dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
  dialog.addEventListener("mousedown", ({ target, offsetX, offsetY }) => {
    const isOutside =
      offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
    if (target === dialog && isOutside) dialog.close();
  });
}

function content(state: FullState, format: Format): HTMLElement {
  const { share } = words();
  const close = create("button", { type: "button", onclick: () => dialog.close() }, share.close);
  const advice = create("p", { id: "share-advice" });
  advice.setAttribute("aria-live", "polite");
  const textBox = create("textarea", { id: "share-text", rows: 3, readOnly: true, spellcheck: false });
  textBox.setAttribute("aria-label", share.text);
  textBox.addEventListener("focus", () => textBox.select());
  return create(
    "form",
    { onsubmit: (event) => event.preventDefault() },
    create("div", { className: "heading" }, create("h2", { id: "share-title" }, share.title), close),
    formats(format),
    advice,
    create("div", { id: "share-result" }, textBox, create("div", { id: "share-actions" })),
    options(state),
    create("div", { id: "share-preview" }),
  );
}

/** Several slides should not all have one name. */
function fileName({ mode, step, moves }: FullState, { format, animate }: Choices): string {
  const moment = mode === "steps" ? `-${step}` : mode === "play" ? `-${moves.length}` : "";
  return `tree-coloring-game-${mode}${format === "image" && animate ? "-animated" : moment}`;
}

function show(offer: Offer, choices: Choices, name: string): void {
  const { advice, text, downloads = {} } = offer;
  const { share } = words();
  dialog.dataset.format = choices.format;
  const adviser = find("p", "#share-advice");
  if (adviser.textContent !== advice) adviser.textContent = advice;
  Object.assign(find("textarea", "#share-text"), { value: text ?? "", hidden: text === undefined });

  const actions: Action[] = Object.entries(downloads).map(([extension, make]) => [
    share.download(extension.toUpperCase()),
    async () => download(`${name}.${extension}`, await make()),
  ]);
  showButtons(text === undefined ? actions : [[share.copy, (button) => copy(text, button)]]);
  showPreview(offer, choices);
}

type Action = [label: string, act: (button: HTMLElement) => void];

/** Buttons are reused, so that one keeps the focus while the steps play. */
function showButtons(actions: Action[]): void {
  const row = find("div", "#share-actions");
  while (row.children.length > actions.length) row.lastChild?.remove();
  for (const [index, [label, act]] of actions.entries()) {
    const button =
      row.querySelectorAll("button")[index] ??
      row.appendChild(create("button", { type: "button", className: "primary" }));
    Object.assign(button, { textContent: label, onclick: () => act(button) });
  }
}

function showPreview({ texts, svg }: Offer, { settings }: Choices): void {
  const preview = find("div", "#share-preview");
  Object.assign(preview, { className: resolveTheme(settings.theme), lang: wordsOfHead(settings.lang).tag });
  if (!texts) {
    preview.replaceChildren(
      ...(svg ? [create("img", { src: svgAddress(svg), alt: words().share.preview })] : []),
    );
    return;
  }
  // Inert, since playing with the preview would not change what is shared.
  const element =
    preview.querySelector("tree-coloring-game") ?? create("tree-coloring-game", { inert: true });
  showTexts(element, texts);
  if (!element.isConnected) preview.replaceChildren(element);
}

async function copy(text: string, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = words().share.copied;
  } catch {
    find("textarea", "#share-text").focus();
    button.textContent = words().share.copyByHand;
  }
}
