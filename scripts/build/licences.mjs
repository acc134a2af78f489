// The licence notices of all that a bundle holds, found from what went into it, so that none can be forgotten.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "../setup.mjs";
import { output, ROOT, stop } from "../shell.mjs";

/** @typedef {{ name: string, folder: string, licence: string, authors?: string[] }} Package */

/** @type {Package[] | undefined} */
let crates;

/** A comment to end a script with. Ours is among the notices wherever the core is.
 * @param {string[]} inputs the files that were bundled */
export function notices(inputs) {
  const folders = new Set(
    inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const packages = Array.from(folders, npmPackage);
  if (inputs.some((path) => path.endsWith(".wasm.gz"))) {
    crates ??= cratesInCore();
    packages.unshift(...crates);
  }
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const it of packages) {
    for (const text of licenceTexts(it)) names.set(text, [...(names.get(text) ?? []), it.name]);
  }
  const all = Array.from(names, ([text, holders]) => `${holders.join(", ")}:\n${text}`).join("\n\n");
  // The script is ASCII throughout.
  const ascii = all.replace(/[^\n -~]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return ascii && `/*! Licences\n\n${ascii.replaceAll("*/", "* /")}\n*/\n`;
}

/** @param {string} folder @returns {Package} */
function npmPackage(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name, folder, licence: license };
}

/** Ours first. Macros and build tools leave nothing of their own in the wasm.
 * @returns {Package[]} */
function cratesInCore() {
  /** @param {string} args */
  const cargo = (args) =>
    output("cargo", [...args.split(" "), "--locked", "--features", "web"]) ?? stop(`cargo ${args} failed.`);
  const tree = cargo(`tree --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, manifest_path: string, license: string, authors: string[] }[]} */
  const known = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`)).packages;
  const found = Array.from(linked, (id) => {
    const crate =
      known.find(({ name, version }) => `${name} v${version}` === id) ?? stop(`cargo knows no ${id}.`);
    return {
      name: crate.name,
      folder: dirname(crate.manifest_path),
      licence: crate.license,
      authors: crate.authors,
    };
  });
  return [
    ...found,
    {
      name: "Rust's standard library",
      folder: "",
      licence: "MIT",
      authors: ["The Rust Project Contributors"],
    },
  ];
}

/** Where a package offers a choice that includes MIT, that is taken.
 * @param {Package} it */
function licenceTexts({ name, folder, licence, authors }) {
  const files = (folder ? readdirSync(folder) : []).filter((file) => /^licen[cs]e/i.test(file));
  const chosen = licence.includes("MIT") ? files.filter((file) => !/apache/i.test(file)) : files;
  const texts = chosen.map((file) => readFileSync(join(folder, file), "utf8"));
  if (!texts.length) {
    if (!licence.includes("MIT")) stop(`${name} is bundled, but has no licence file to go with it.`);
    const ours = readFileSync(join(ROOT, "LICENSE"), "utf8");
    texts.push(
      ours.replace(/^Copyright.*/m, `Copyright (c) ${authors?.join(", ") || `the authors of ${name}`}`),
    );
  }
  return texts.map((text) => text.trim().replace(/\s+/g, " "));
}
