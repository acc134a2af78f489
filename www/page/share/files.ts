// Saving text and pictures as files.

import { create } from "../dom.js";

/** Canvases fail beyond about this many pixels on some devices. */
const MOST_PIXELS = 16_000_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** At twice the size where that fits, to stay sharp on a slide. */
export async function toPng(svg: string): Promise<Blob> {
  const image = create("img", { src: svgAddress(svg) });
  await image.decode();
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = create("canvas", { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The browser could not make a PNG."))));
  });
}
