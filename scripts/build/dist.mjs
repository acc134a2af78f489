// Everything in dist/.

import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { runTool, say } from "../shell.mjs";
import { bundleClassic, bundleScripts } from "./bundle.mjs";
import { GENERATED } from "./core.mjs";
import { manifest } from "./manifest.mjs";
import { buildPages } from "./pages.mjs";

const PUBLIC_TYPES = ["index", "element", "api/cases", "api/tree", "api/types", "element/types"];

export async function buildDist() {
  say("Bundling the front end");
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");

  const widget = await bundleClassic("www/classic.ts");
  writeFileSync("dist/tree-coloring-game.js", widget);

  // Splitting gives the API and the element one copy of the wasm, and so one instance.
  const entryPoints = ["www/index.ts", "www/element.ts"];
  const modules = await bundleScripts({
    entryPoints,
    format: "esm",
    splitting: true,
    chunkNames: "core",
    outdir: "dist",
  });
  for (const { path, text } of modules) writeFileSync(path, text);
  await buildCommandLine();
  await buildPages(widget);

  runTool("typescript/bin/tsc", [
    "--noEmit",
    "false",
    "--noCheck",
    "--declaration",
    "--emitDeclarationOnly",
    "--rootDir",
    ".",
    "--outDir",
    "target/types",
  ]);
  for (const name of PUBLIC_TYPES) cpSync(`target/types/www/${name}.d.ts`, `dist/${name}.d.ts`);
  cpSync(`${GENERATED}/types.d.ts`, "dist/core/generated/types.d.ts");
  writeFileSync("dist/custom-elements.json", manifest());
  say(
    `Wrote dist/; the classic script is ${gzipSync(widget, { level: 9 }).length.toLocaleString("en")} bytes gzipped`,
  );
}

async function buildCommandLine() {
  /** @type {import("esbuild").Plugin} */
  const useBuiltApi = {
    name: "use-built-api",
    setup: (builder) =>
      builder.onResolve({ filter: /^\.\.\/www\/index\.js$/ }, () => ({ path: "./index.js", external: true })),
  };
  const banner = { js: "#!/usr/bin/env node" };
  const options = {
    entryPoints: ["cli/main.ts"],
    target: "node20",
    minify: false,
    plugins: [useBuiltApi],
    banner,
  };
  for (const { text } of await bundleScripts({ ...options, format: "esm", platform: "node" })) {
    writeFileSync("dist/cli.js", text, { mode: 0o755 });
  }
}
