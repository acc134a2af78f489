// Pictures as files, and their names.

import type { FullState } from "../../api/types.js";
import { create } from "../dom.js";

/** Canvases fail beyond about this many pixels on some devices. */
const MOST_PIXELS = 16_000_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** It says what the figure is, and ends in a hash of its content, so that no two figures share a name. */
export function fileName({ mode, x, step, moves }: FullState, content: string): string {
  let hash = 0;
  for (let index = 0; index < content.length; index++)
    hash = (Math.imul(hash, 31) + content.charCodeAt(index)) >>> 0;
  const moment = mode === "steps" ? `-${step}` : mode === "play" ? `-${moves.length}` : "";
  return `tree${x === null ? "" : `-x${x}`}-${mode}${moment}-${hash.toString(36)}`;
}

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function toImage(svg: string): Promise<HTMLImageElement> {
  const image = create("img", { src: svgAddress(svg) });
  await image.decode();
  return image;
}

/** At twice the size where that fits, to stay sharp. */
export async function toPng(svg: string, leastWidth: number): Promise<Blob> {
  const image = await toImage(svg);
  const wanted = Math.max(2, leastWidth / image.width);
  const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const width = Math.round(image.width * scale);
  const canvas = create("canvas", { width, height: Math.round(image.height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The browser could not make a PNG."))));
  });
}
