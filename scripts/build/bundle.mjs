// esbuild, as this project uses it.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { minify } from "terser";

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  minify: true,
  target: ["chrome115", "firefox115", "safari16.4"],
  // Only the glue warns, of a way of calling it that is never used.
  pure: ["console.warn"],
  write: false,
  logLevel: "warning",
};

/** @type {import("esbuild").Plugin} */
const styleSheetsAsText = {
  name: "style-sheets-as-text",
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundleStyles(path),
      loader: "text",
    }));
  },
};

/** @type {import("esbuild").Plugin} */
const templatesUnindented = {
  name: "templates-unindented",
  setup(builder) {
    // No template in the element depends on its line breaks or indentation.
    builder.onLoad({ filter: /www.element.(views|stage|editor).*\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      return { contents: source.replace(/\n +(?=<|\$\{|@|aria-|placeholder=)/g, " "), loader: "ts" };
    });
  },
};

/** @param {string} path */
export async function bundleStyles(path) {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [path], write: false });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/** Plain ASCII survives a page with no charset. This form may also stand inside HTML.
 * @param {string} script */
function harden(script) {
  return (
    script
      // The minifiers escape everything but tagged templates.
      .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .replace(/<(?=!--|\/?script)/gi, "\\x3c")
  );
}

/** @param {import("esbuild").BuildOptions} options @returns {Promise<{ path: string, text: string }[]>} */
export async function bundleScripts(options) {
  const plugins = [styleSheetsAsText, templatesUnindented];
  const { outputFiles } = await build({ ...COMMON, plugins, ...options, write: false });
  return outputFiles.map(({ path, text }) => ({ path, text: harden(text) }));
}

/** @param {string} entry @param {(script: string) => string} [edit] */
export async function bundleClassic(entry, edit = (script) => script) {
  const files = await bundleScripts({ entryPoints: [entry], format: "iife" });
  const compress = { passes: 3, unsafe: true, unsafe_arrows: true, unsafe_methods: true };
  const { code = "" } = await minify(edit(files.map((file) => file.text).join("")), { ecma: 2020, compress });
  return harden(code);
}

/** The classic script. gzip sees only 32 KB back, so the packed wasm goes last and does not cut the code in two. */
export async function bundleWidget() {
  let packed = "";
  const code = await bundleClassic("www/classic.ts", (script) =>
    script.replace(/"[\w+/=]{10000,}"/, (literal) => {
      packed = literal;
      return "PACKED";
    }),
  );
  return `globalThis.document&&!globalThis.TreeColoringGame&&(PACKED=>{${code}})(${packed});`;
}
