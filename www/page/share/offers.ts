// What each format offers for a state: advice, a text or files, and what to preview.

import type { FullState, GameError } from "../../api/types.js";
import type { Texts } from "../../core/settings.js";
import type { TreeColoringGameElement } from "../../element/types.js";
import { pageLink } from "../address.js";
import { find } from "../dom.js";
import { words } from "../language.js";
import { essentials, LONGEST_LINK, writeLink } from "../link.js";
import { resolveTheme } from "../theme.js";
import { toPng } from "./files.js";
import type { Choices } from "./form.js";
import { htmlFile, iframeSnippet, isLocal, scriptSnippet } from "./formats.js";

export interface Offer {
  advice: string;
  /** What there is to copy. */
  text?: string;
  downloads?: Record<string, () => Blob | Promise<Blob>>;
  /** The preview: a widget's settings, or a picture. */
  texts?: Texts;
  svg?: string;
}

export function widgetOffer(own: FullState, { format, settings }: Choices, lesson?: string): Offer {
  const { share } = words();
  const page = new URL(location.href.replace(/#.*/, ""));
  const local = isLocal(page);
  const state = { ...own, ...settings, ...(format === "link" && { controls: own.controls }) };
  const texts = essentials(state);
  const link = pageLink(state, lesson);

  if (format === "file" || !link || writeLink(texts).length > LONGEST_LINK) {
    const html = (): Blob =>
      new Blob([htmlFile(texts, find("script", "#widget-script").text)], { type: "text/html" });
    return { advice: format === "file" ? share.file : share.tooLong, downloads: { html }, texts };
  }
  if (format === "link") return { advice: local ? share.localLink : share.link, text: page + link, texts };
  if (format === "script")
    return { advice: local ? share.localScript : share.script, text: scriptSnippet(texts, page), texts };
  return { advice: local ? share.localIframe : share.iframe, text: iframeSnippet(texts, page), texts };
}

export async function imageOffer(widget: TreeColoringGameElement, choices: Choices): Promise<Offer> {
  const { share } = words();
  try {
    const svg = await draw(widget, choices);
    if (!svg) return { advice: share.nothingShown };
    const downloads = { svg: () => new Blob([svg], { type: "image/svg+xml" }) };
    if (choices.animate) return { advice: share.animation, downloads, svg };
    return { advice: share.image, downloads: { ...downloads, png: () => toPng(svg) }, svg };
  } catch (error) {
    return { advice: (error as GameError).message };
  }
}

/** Only the widget knows what the reader has zoomed in on, so it draws the picture unless that must differ. */
async function draw(widget: TreeColoringGameElement, { animate, settings }: Choices): Promise<string | null> {
  const [state, theme] = [widget.state, resolveTheme(settings.theme)];
  const isAsShown = (["show", "highlight", "lang"] as const).every((name) => state[name] === settings[name]);
  if (isAsShown && !animate) return widget.toSvg(theme);
  const tree = await TreeColoringGame.parseTree(state.tree, { notation: state.notation, lang: state.lang });
  try {
    return tree.toSvg({ ...state, ...settings, theme, animate });
  } finally {
    tree.free();
  }
}
