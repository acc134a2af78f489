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
