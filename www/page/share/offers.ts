// What each destination offers for a state: advice, a text or files, and what to preview.

import type { FullState } from "../../api/types.js";
import { SETTINGS, type Texts } from "../../core/settings.js";
import { type MainWidget, pageLink } from "../address.js";
import { find } from "../dom.js";
import { words } from "../language.js";
import { essentials, LONGEST_LINK, writeLink } from "../link.js";
import { resolveTheme } from "../theme.js";
import { fileName, toPng } from "./files.js";
import type { Choices } from "./form.js";
import { htmlFile, iframeSnippet, isLocal, markdown, scriptSnippet, wholeLink } from "./formats.js";
import { MOST_FRAMES, type OnProgress, toGif } from "./gif.js";

/** A longer tree is more than anyone would paste into a page. */
const LONGEST_SNIPPET = 100_000;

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

const reach = (): "local" | "public" => (isLocal() ? "local" : "public");
const script = (): string => find("script", "#widget-script").text;

function file(kind: string, name: string, type: string, content: () => string): Download {
  return { kind, name, make: () => new Blob([content()], { type }) };
}

export async function offerFor(widget: MainWidget, choices: Choices, lesson?: string): Promise<Offer> {
  const [{ share }, own, { destination, toggles, settings }] = [words(), widget.state, choices];
  const controls = destination === "site" || destination === "file" ? settings.controls : own.controls;
  const state = { ...own, ...settings, controls, lang: settings.lang ?? own.lang };
  const lang = settings.lang && { lang: settings.lang };
  const texts = { ...essentials(state), ...lang };
  const fragment = pageLink(state, { ...(lesson && { lesson }), ...lang });

  const htmlOffer = (advice: string): Offer => {
    const name = `${fileName(state, JSON.stringify(texts))}.html`;
    return { advice, downloads: [file("HTML", name, "text/html", () => htmlFile(texts, script()))], texts };
  };

  if (destination === "image") return imageOffer(widget, state, toggles.includes("animate"));
  if (destination === "markdown") return markdownOffer(widget, state, fragment, toggles.includes("pair"));
  if (destination === "file") return htmlOffer(share.file);
  const isIframe = toggles.includes("iframe");
  const fitsSite = isIframe ? writeLink(texts).length <= LONGEST_LINK : state.tree.length <= LONGEST_SNIPPET;
  if (destination === "link" ? !fragment : !fitsSite) return htmlOffer(share.tooLong);
  if (destination === "link") return { advice: share.link[reach()], text: wholeLink(fragment), texts };
  if (isIframe) return { advice: share.iframe[reach()], text: iframeSnippet(texts), texts };
  const text = scriptSnippet(texts, toggles.includes("still") ? await draw(widget, state) : null);
  const downloads = [file(share.theScript, "tree-coloring-game.js", "text/javascript", script)];
  return { advice: share.script[reach()], text, downloads, texts };
}

async function imageOffer(widget: MainWidget, state: FullState, animate: boolean): Promise<Offer> {
  const { share } = words();
  const svg = await draw(widget, state, animate);
  const name = fileName(state, svg);
  const svgFile = file("SVG", `${name}.svg`, "image/svg+xml", () => svg);
  if (!animate) {
    const png = (): Promise<Blob> => toPng(svg);
    const pngFile = { kind: "PNG", name: `${name}.png`, make: png };
    return { advice: share.image, png, downloads: [pngFile, svgFile], svg };
  }
  const frames = widget.frames({ ...state, theme: resolveTheme(state.theme) });
  if (frames.length > MOST_FRAMES)
    return { advice: share.tooManyFrames(frames.length, MOST_FRAMES), downloads: [svgFile], svg };
  const gif: Download = { kind: "GIF", name: `${name}.gif`, make: (...run) => toGif(frames, ...run) };
  return { advice: share.animation, downloads: [gif, svgFile], svg };
}

async function markdownOffer(
  widget: MainWidget,
  state: FullState,
  fragment: string,
  isPair: boolean,
): Promise<Offer> {
  const { share } = words();
  const picture = async (kind: string, theme: FullState["theme"]): Promise<Download & { svg: string }> => {
    const svg = await draw(widget, { ...state, theme });
    return { ...file(kind, `${fileName(state, svg)}.svg`, "image/svg+xml", () => svg), svg };
  };
  const first = await (isPair ? picture(share.pair.light, "light") : picture("SVG", state.theme));
  const dark = isPair ? await picture(share.pair.dark, "dark") : undefined;
  const text = markdown(first.svg, fragment, first.name, dark?.name);
  const advice = share.markdown[reach()];
  return { advice, text, downloads: dark ? [first, dark] : [first], svg: first.svg };
}

/** Only the widget knows what the reader has zoomed in on, so it draws the picture unless that must differ. */
async function draw(widget: MainWidget, state: FullState, animate = false): Promise<string> {
  const [own, theme] = [widget.state, resolveTheme(state.theme)];
  const isAsShown =
    own.lang === state.lang && SETTINGS.every(({ name, isFigure }) => !isFigure || own[name] === state[name]);
  const shown = isAsShown && !animate && widget.toSvg(theme);
  if (shown) return shown;
  const tree = await TreeColoringGame.parseTree(state.tree, { notation: state.notation, lang: own.lang });
  try {
    return tree.toSvg({ ...state, theme, animate });
  } finally {
    tree.free();
  }
}
