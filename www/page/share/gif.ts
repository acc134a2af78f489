// A game or the steps as a GIF, for sites that take no SVG.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { nextTask } from "../../core/slices.js";
import { create } from "../dom.js";
import { toImage } from "./files.js";

/** At this pace, nearly two minutes. */
export const MOST_FRAMES = 120;
const FRAME_MS = 900;
const LAST_FRAME_MS = 3000;
const COLOURS = 127;

/** From 0 to 1. */
export type OnProgress = (share: number) => void;

/** The frames are SVGs of one size. An abort rejects with the signal's reason. */
export async function toGif(
  frames: string[],
  width: number,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Blob> {
  onProgress(0);
  const encoder = GIFEncoder();
  let previous: Uint32Array | undefined;
  for (const [index, frame] of frames.entries()) {
    const { data: rgba, height } = await toPixels(frame, width);
    const colours = new Uint32Array(rgba.buffer);
    const palette = quantize(rgba, COLOURS);
    // What has not changed is left transparent, which makes the file several times smaller.
    const transparentIndex = palette.length;
    const indexes = applyPalette(rgba, palette).map((it, at) =>
      colours[at] === previous?.[at] ? transparentIndex : it,
    );
    const delay = index === frames.length - 1 ? LAST_FRAME_MS : FRAME_MS;
    const overPrevious = { transparent: true, transparentIndex, dispose: 1 };
    encoder.writeFrame(indexes, width, height, { palette: [...palette, [0, 0, 0]], delay, ...overPrevious });
    previous = colours;
    onProgress((index + 1) / frames.length);
    await nextTask();
    signal.throwIfAborted();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}

async function toPixels(svg: string, width: number): Promise<ImageData> {
  const image = await toImage(svg);
  const height = Math.round((width * image.height) / image.width);
  const context = create("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser could not make a GIF.");
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
