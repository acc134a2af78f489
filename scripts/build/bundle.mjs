// esbuild, as this project uses it. Its output is ASCII, which survives a page with no charset.

import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  minify: true,
  target: ["chrome115", "firefox115", "safari16.4"],
  loader: { ".gz": "binary", ".html": "text" },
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

/** @param {string} path */
export async function bundleStyles(path) {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [path], write: false });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/** @param {import("esbuild").BuildOptions} options */
export async function bundleScripts(options) {
  const { outputFiles } = await build({ ...COMMON, plugins: [styleSheetsAsText], ...options, write: false });
  return outputFiles;
}

/** @param {string} entry */
export async function bundleClassic(entry) {
  const files = await bundleScripts({ entryPoints: [entry], format: "iife" });
  return files.map((file) => file.text).join("");
}
