// A game or the steps as a GIF, for sites that take no SVG.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { nextTask } from "../../core/slices.js";
import { create } from "../dom.js";
import { toImage } from "./files.js";

/** At this pace, nearly two minutes. */
export const MOST_FRAMES = 120;
const FRAME_MS = 900;
const LAST_FRAME_MS = 3000;
const WIDTH = 720;
const COLOURS = 127;

/** From 0 to 1. */
export type OnProgress = (share: number) => void;

/** An abort rejects with the signal's reason. */
export async function toGif(frames: string[], signal: AbortSignal, onProgress: OnProgress): Promise<Blob> {
  const images = await Promise.all(frames.map(toImage));
  const scale = WIDTH / Math.max(...images.map(({ width }) => width));
  const height = Math.floor(scale * Math.max(...images.map(({ height }) => height)));
  const context = create("canvas", { width: WIDTH, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser could not make a GIF.");
  const pixels = (image: HTMLImageElement): Uint8ClampedArray => {
    // A frame with a shorter caption is padded with the background, which its first pixel has.
    context.drawImage(image, 0, 0);
    context.fillStyle = `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3)})`;
    context.fillRect(0, 0, WIDTH, height);
    context.drawImage(image, 0, 0, image.width * scale, image.height * scale);
    return context.getImageData(0, 0, WIDTH, height).data;
  };

  const encoder = GIFEncoder();
  let previous: Uint32Array | undefined;
  for (const [index, image] of images.entries()) {
    const rgba = pixels(image);
    const colours = new Uint32Array(rgba.buffer);
    const palette = quantize(rgba, COLOURS);
    // What has not changed is left transparent, which makes the file several times smaller.
    const transparentIndex = palette.length;
    const indexes = applyPalette(rgba, palette).map((it, at) =>
      colours[at] === previous?.[at] ? transparentIndex : it,
    );
    const delay = index === images.length - 1 ? LAST_FRAME_MS : FRAME_MS;
    const overPrevious = { transparent: true, transparentIndex, dispose: 1 };
    encoder.writeFrame(indexes, WIDTH, height, { palette: [...palette, [0, 0, 0]], delay, ...overPrevious });
    previous = colours;
    onProgress((index + 1) / images.length);
    await nextTask();
    signal.throwIfAborted();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
