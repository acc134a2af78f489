// The share dialog: it asks where the figure is going, and previews just what will be shared.

import type { FullState } from "../../api/types.js";
import { wordsOfHead } from "../../words/index.js";
import type { MainWidget } from "../address.js";
import { copy } from "../clipboard.js";
import { create, find } from "../dom.js";
import { pageLang, words } from "../language.js";
import { showTexts } from "../link.js";
import { resolveTheme } from "../theme.js";
import { download, svgAddress } from "./files.js";
import { type Choices, destinations, options, readChoices, toggles } from "./form.js";
import { type Download, type Offer, offerFor } from "./offers.js";

type Action = [label: string, act: (button: HTMLElement) => void];

const dialog = find("dialog", "#share");
/** Cancels the file that is being made. */
let making = new AbortController();

export function setUpSharing(widget: MainWidget, lesson: () => string | undefined): void {
  let latest: Choices | undefined;
  const update = async (): Promise<void> => {
    if (!dialog.open) return;
    find("input", "[value=animate]").disabled = widget.mode !== "play" && widget.mode !== "steps";
    const choices = readChoices(find("form"));
    latest = choices;
    const offer = await offerFor(widget, choices, lesson()).catch(({ message }: Error) => ({
      advice: message,
    }));
    if (choices === latest && dialog.open) show(offer, choices);
  };
  find("button", "#share-link").addEventListener("click", () => {
    dialog.replaceChildren(content(widget.state));
    dialog.showModal();
    void update();
    find("input", "[name=destination]").focus();
  });
  dialog.addEventListener("change", update);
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

function content(state: FullState): HTMLElement {
  const { share } = words();
  const close = create("button", { type: "button", onclick: () => dialog.close() }, share.close);
  const cancel = create("button", { type: "button", onclick: () => making.abort() }, share.cancel);
  const [advice, progress] = [create("p", { id: "share-advice" }), create("progress")];
  const textBox = create("textarea", { id: "share-text", rows: 3, readOnly: true, spellcheck: false });
  advice.setAttribute("aria-live", "polite");
  progress.setAttribute("aria-label", share.progress);
  textBox.setAttribute("aria-label", share.text);
  textBox.addEventListener("focus", () => textBox.select());
  return create(
    "form",
    { onsubmit: (event) => event.preventDefault() },
    create("div", { className: "heading" }, create("h2", { id: "share-title" }, share.title), close),
    destinations(),
    advice,
    toggles(),
    textBox,
    create("div", { id: "share-actions" }),
    create("div", { id: "share-progress", hidden: true }, progress, cancel),
    options(state),
    create("div", { id: "share-preview" }),
  );
}

function show(offer: Offer, choices: Choices): void {
  const { advice, text, png, downloads = [] } = offer;
  const [{ share }, adviser, textBox] = [
    words(),
    find("p", "#share-advice"),
    find("textarea", "#share-text"),
  ];
  dialog.dataset.choices = [choices.destination, ...choices.toggles].join(" ");
  if (adviser.textContent !== advice) adviser.textContent = advice;
  Object.assign(textBox, { value: text ?? "", hidden: text === undefined });

  const actions = downloads.map((file): Action => [share.download(file.kind), () => save(file)]);
  if (text !== undefined)
    actions.unshift([
      share.copy,
      (button) =>
        copy(
          button,
          () => navigator.clipboard.writeText(text),
          () => textBox.focus(),
        ),
    ]);
  // Safari wants the item during the click, so it gets the picture as a promise.
  if (png)
    actions.unshift([
      share.copyImage,
      (button) => copy(button, () => navigator.clipboard.write([new ClipboardItem({ "image/png": png() })])),
    ]);
  showButtons(actions);
  showPreview(offer, choices);
}

async function save({ name, make }: Download): Promise<void> {
  const [row, bar] = [find("div", "#share-progress"), find("progress")];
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
  Object.assign(preview, {
    className: resolveTheme(settings.theme),
    lang: wordsOfHead(settings.lang ?? pageLang()).tag,
  });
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
