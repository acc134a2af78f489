// The colours and the font that an author has given an element, as plain values for a file.

import { HUES } from "../core/settings.js";

export interface Look {
  /** 0xRRGGBBAA for each hue. One that is not set is transparent. */
  colours: Uint32Array;
  font: string | null;
  /** The width of the font's narrowest letter, in ems. */
  narrowest: number;
}

export function lookOf(host: Element, theme: "light" | "dark"): Look {
  // Only on a real property does the browser resolve `oklch()`, `light-dark()` and the like.
  const probe = document.createElement("i");
  probe.style.colorScheme = theme;
  probe.style.setProperty("forced-color-adjust", "none");
  host.shadowRoot?.append(probe);
  const style = getComputedStyle(probe);
  const colours = Uint32Array.from(HUES, (hue) => {
    probe.style.backgroundColor = `color-mix(in srgb, var(--tcg-${hue}) 100%, transparent)`;
    return toRgba(style.backgroundColor);
  });
  const font = style.getPropertyValue("--tcg-font").trim();
  probe.remove();

  if (!CSS.supports("font-family", font)) return { colours, font: null, narrowest: 0 };
  return { colours, font, narrowest: widthOfI(font) };
}

/** Mixed in sRGB, a colour is `color(srgb 1 0.5 0 / 0.8)`, or in older browsers `rgba(255, 128, 0, 0.8)`. */
function toRgba(colour: string): number {
  const [red = 0, green = 0, blue = 0, alpha = colour ? 1 : 0] =
    colour.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const scale = colour.startsWith("rgb") ? 1 : 255;
  const bytes = Uint8ClampedArray.of(red * scale, green * scale, blue * scale, alpha * 255);
  return new DataView(bytes.buffer).getUint32(0);
}

function widthOfI(font: string): number {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return 0;
  context.font = `100px ${font}`;
  return context.measureText("i").width / 100;
}
