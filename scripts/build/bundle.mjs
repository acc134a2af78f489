// esbuild, as this project uses it. Its output is ASCII, which survives a page with no charset.

import { build } from "esbuild";
import { notices } from "./licences.mjs";

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  bundle: true,
  minify: true,
  target: ["chrome115", "firefox115", "safari16.4"],
  loader: { ".gz": "binary", ".html": "text" },
  // The whole notices are added instead.
  legalComments: "none",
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
  const { outputFiles, metafile } = await build({
    ...COMMON,
    plugins: [styleSheetsAsText],
    ...options,
    metafile: true,
    write: false,
  });
  // Both list the outputs in one order.
  const inputs = Object.values(metafile.outputs).map((file) => Object.keys(file.inputs));
  return outputFiles.map(({ path, text }, index) => ({ path, text: text + notices(inputs[index] ?? []) }));
}

/** @param {string} entry */
export async function bundleClassic(entry) {
  const files = await bundleScripts({ entryPoints: [entry], format: "iife" });
  return files.map((file) => file.text).join("");
}
