// What each destination offers for a state: advice, a text or files, and what to preview.

import type { FullState } from "../../api/types.js";
import type { Texts } from "../../core/settings.js";
import { find } from "../dom.js";
import { essentials, LONGEST_LINK, writeLink } from "../link.js";
import { pageLink } from "../page-link.js";
import { resolveTheme } from "../theme.js";
import type { MainWidget } from "../widget.js";
import { fileName, toPng } from "./files.js";
import type { Choices } from "./form.js";
import { htmlFile, iframeSnippet, markdown, reach, scriptSnippet, wholeLink } from "./formats.js";
import { MOST_FRAMES, type OnProgress, toGif } from "./gif.js";
import { forAnyPage } from "./still.js";
import { shareWords } from "./words.js";

/** A longer tree is more than anyone would paste into a page. */
const LONGEST_SNIPPET = 100_000;
/** In pixels. */
const GIF_WIDTH = 720;
const SLIDE_GIF_WIDTH = 1280;
const SLIDE_PNG_WIDTH = 1920;

export interface Download {
  /** What its button calls it. */
  kind: string;
  name: string;
  make(signal: AbortSignal, onProgress: OnProgress): Blob | Promise<Blob>;
}

export interface Offer {
  advice: string;
  /** What there is to copy: a text, or a picture. */
  text?: string;
  png?: () => Promise<Blob>;
  downloads?: Download[];
  /** The preview: a widget's settings, or a picture. */
  texts?: Texts;
  svg?: string;
}

const script = (): string => find("script", "#widget-script").text;

function file(kind: string, name: string, type: string, content: () => string): Download {
  return { kind, name, make: () => new Blob([content()], { type }) };
}

const svgFile = (kind: string, name: string, svg: string): Download =>
  file(kind, `${name}.svg`, "image/svg+xml", () => svg);

export function offerFor(widget: MainWidget, choices: Choices, lesson?: string): Offer {
  const share = shareWords();
  const { destination, toggles, settings } = choices;
  const own = widget.state;
  const controls = destination === "site" || destination === "file" ? settings.controls : own.controls;
  const state = { ...own, ...settings, controls, lang: settings.lang ?? own.lang };
  const lang = settings.lang && { lang: settings.lang };
  const texts = { ...essentials(state), ...lang };
  const fragment = pageLink(state, { ...(lesson && { lesson }), ...lang });

  // A live preview would run a finished search again.
  const preview = state.searched ? { svg: draw(widget, state) } : { texts };

  const htmlOffer = (advice: string): Offer => {
    const name = `${fileName(state, JSON.stringify(texts))}.html`;
    return {
      advice,
      downloads: [file("HTML", name, "text/html", () => htmlFile(texts, script()))],
      ...preview,
    };
  };

  if (destination === "image") {
    const offer = toggles.includes("animate") ? animationOffer : imageOffer;
    return offer(widget, state, toggles.includes("slide"));
  }
  if (destination === "markdown") return markdownOffer(widget, state, fragment, toggles.includes("pair"));
  if (destination === "file") return htmlOffer(share.file);
  const isIframe = toggles.includes("iframe");
  const fitsSite = isIframe ? writeLink(texts).length <= LONGEST_LINK : state.tree.length <= LONGEST_SNIPPET;
  if (destination === "link" ? !fragment : !fitsSite) return htmlOffer(share.tooLong);
  if (destination === "link") return { advice: share.link[reach()], text: wholeLink(fragment), ...preview };
  if (isIframe) return { advice: share.iframe[reach()], text: iframeSnippet(texts), ...preview };
  const text = scriptSnippet(texts, toggles.includes("still") ? stillOf(widget, state) : null);
  const downloads = [file(share.theScript, "tree-coloring-game.js", "text/javascript", script)];
  return { advice: share.script[reach()], text, downloads, ...preview };
}

function imageOffer(widget: MainWidget, state: FullState, isSlide: boolean): Offer {
  const share = shareWords();
  const svg = draw(widget, state, isSlide);
  const name = fileName(state, svg);
  const png = (): Promise<Blob> => toPng(svg, isSlide ? SLIDE_PNG_WIDTH : 0);
  const downloads = [{ kind: "PNG", name: `${name}.png`, make: png }, svgFile("SVG", name, svg)];
  // Firefox can copy a picture only from version 127.
  if (!("ClipboardItem" in globalThis)) return { advice: share.imageToDownload, downloads, svg };
  return { advice: share.image, png, downloads, svg };
}

function animationOffer(widget: MainWidget, state: FullState, isSlide: boolean): Offer {
  const share = shareWords();
  const frames = widget.files({ ...state, theme: resolveTheme(state.theme) }, true, isSlide);
  const svg = frames.pop();
  if (!svg) return { advice: share.noPicture };
  const name = fileName(state, svg);
  const vector = svgFile("SVG", name, svg);
  if (frames.length > MOST_FRAMES)
    return { advice: share.tooManyFrames(frames.length, MOST_FRAMES), downloads: [vector], svg };
  const width = isSlide ? SLIDE_GIF_WIDTH : GIF_WIDTH;
  const gif: Download = { kind: "GIF", name: `${name}.gif`, make: (...run) => toGif(frames, width, ...run) };
  return { advice: share.animation, downloads: [gif, vector], svg };
}

function markdownOffer(widget: MainWidget, state: FullState, fragment: string, isPair: boolean): Offer {
  const share = shareWords();
  const picture = (kind: string, theme: FullState["theme"]): Download & { svg: string } => {
    const svg = draw(widget, { ...state, theme });
    return { ...svgFile(kind, fileName(state, svg), svg), svg };
  };
  const first = isPair ? picture(share.pair.light, "light") : picture("SVG", state.theme);
  const dark = isPair ? picture(share.pair.dark, "dark") : undefined;
  const text = markdown(first.svg, fragment, first.name, dark?.name);
  const advice = share.markdown[fragment ? reach() : "unlinked"];
  return { advice, text, downloads: dark ? [first, dark] : [first], svg: first.svg };
}

/** For a snippet, which brings the caption itself. */
function stillOf(widget: MainWidget, state: FullState): string {
  const layers = state.show === "all" ? Object.keys(shareWords().layers) : (state.show?.split(" ") ?? []);
  const bare = { ...state, show: layers.filter((layer) => layer !== "panel").join(" ") || "none" };
  if (state.theme !== "auto") return draw(widget, bare);
  return forAnyPage(draw(widget, { ...bare, theme: "light" }));
}

function draw(widget: MainWidget, state: FullState, isSlide = false): string {
  const [svg] = widget.files({ ...state, theme: resolveTheme(state.theme) }, false, isSlide);
  if (!svg) throw new Error(shareWords().noPicture);
  return svg;
}
