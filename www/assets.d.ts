/** The build bundles and minifies a style sheet, and gives its text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The build puts a packed file's bytes into the script. */
declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The build gives a translation's markup as text. */
declare module "*.html" {
  const text: string;
  export default text;
}

/** The part of gifenc that is used. It ships no types. */
declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
