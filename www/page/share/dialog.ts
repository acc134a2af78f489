// The share dialog: one format at a time, with a live preview.

import type { FullState, Theme } from "../../api/types.js";
import type { TreeColoringGameElement } from "../../element/types.js";
import { PAGE_DEFAULTS } from "../address.js";
import { create, find } from "../dom.js";
import { essentials, LONGEST_LINK, showTexts, writeLink } from "../link.js";
import { WORDS } from "../words.js";
import { download, svgAddress, toPng } from "./files.js";
import { htmlFile, iframeSnippet, isLocal, scriptSnippet } from "./formats.js";

interface Offer {
  advice: string;
  /** What there is to copy. */
  text?: string;
  downloads?: Record<string, () => Blob | Promise<Blob>>;
  preview?: HTMLElement;
}

const dialog = find("dialog", "#share");
const textBox = find("textarea", "#share-text");
const controls = find("select", "#share-controls");
const theme = find("select", "#share-theme");
const preview = find("div", "#share-preview");

export function setUpSharing(widget: TreeColoringGameElement): void {
  const update = (): void =>
    show(offer(widget, find("input", "[name=format]:checked").value), fileName(widget.state));
  for (const opener of document.querySelectorAll<HTMLElement>("[data-share]")) {
    opener.addEventListener("click", () => {
      const format = find("input", `[name=format][value=${opener.dataset.share}]`);
      format.checked = true;
      dialog.showModal();
      update();
      format.focus();
    });
  }
  dialog.addEventListener("change", update);
  dialog.addEventListener("close", () => preview.replaceChildren());
  dialog.addEventListener("mousedown", ({ target, offsetX, offsetY }) => {
    const isOutside =
      offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
    if (target === dialog && isOutside) dialog.close();
  });
  find("button", "#share-close").addEventListener("click", () => dialog.close());
  textBox.addEventListener("focus", () => textBox.select());
}

function offer(widget: TreeColoringGameElement, format: string): Offer {
  dialog.dataset.format = format;
  if (format === "image") return imageOffer(widget);

  const page = new URL(location.href.replace(/#.*/, ""));
  const local = isLocal(page);
  const state = {
    ...widget.state,
    ...(format !== "link" && { controls: controls.value, theme: theme.value as Theme }),
  };
  const texts = essentials(state);
  // Inert, since playing with the preview would not change what is shared.
  const element = create("tree-coloring-game", { inert: true });
  showTexts(element, format === "link" ? { ...texts, controls: "none" } : texts);

  const isTooLong = state.tree.length > LONGEST_LINK || writeLink(texts).length > LONGEST_LINK;
  if (format === "file" || isTooLong) {
    const file = (): Blob =>
      new Blob([htmlFile(texts, find("script", "#widget-script").text)], { type: "text/html" });
    return {
      advice: format === "file" ? WORDS.file : WORDS.tooLong,
      downloads: { html: file },
      preview: element,
    };
  }
  const [advice, text] =
    format === "link"
      ? [local ? WORDS.localLink : WORDS.link, page + writeLink(essentials(state, PAGE_DEFAULTS))]
      : format === "script"
        ? [local ? WORDS.localScript : WORDS.script, scriptSnippet(texts, page)]
        : [local ? WORDS.localIframe : WORDS.iframe, iframeSnippet(texts, page)];
  return { advice, text, preview: element };
}

function imageOffer(widget: TreeColoringGameElement): Offer {
  const svg = widget.toSvg(theme.value === "auto" ? undefined : (theme.value as "light" | "dark"));
  if (!svg) return { advice: WORDS.nothingShown };
  return {
    advice: WORDS.image,
    downloads: { svg: () => new Blob([svg], { type: "image/svg+xml" }), png: () => toPng(svg) },
    preview: create("img", { src: svgAddress(svg), alt: WORDS.preview }),
  };
}

/** Several slides should not all have one name. */
function fileName({ mode, step, moves }: FullState): string {
  return `tree-coloring-game-${mode}${mode === "steps" ? `-${step}` : mode === "play" ? `-${moves.length}` : ""}`;
}

function show({ advice, text, downloads = {}, preview: content }: Offer, name: string): void {
  find("p", "#share-advice").textContent = advice;
  textBox.value = text ?? "";
  textBox.hidden = text === undefined;
  const saveButton = ([extension, make]: [string, () => Blob | Promise<Blob>]): HTMLElement =>
    create(
      "button",
      { onclick: async () => download(`${name}.${extension}`, await make()) },
      WORDS.download(extension.toUpperCase()),
    );
  const buttons = text === undefined ? Object.entries(downloads).map(saveButton) : [copyButton(text)];
  find("span", "#share-actions").replaceChildren(...buttons);
  preview.replaceChildren(content ?? "");
}

function copyButton(text: string): HTMLElement {
  const button = create("button", {}, WORDS.copy);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = WORDS.copied;
    } catch {
      textBox.focus();
      button.textContent = WORDS.copyByHand;
    }
  });
  return button;
}
