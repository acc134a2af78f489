// The manual's examples run, and its links lead somewhere.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { posix } from "node:path";
import test from "node:test";
import { parseTree } from "../../dist/index.js";
import { filesIn, fromRoot, read } from "./files.mjs";

const blocks = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, code]) => code);

/** The rows of the tables in one section of the input page, without their backticks. */
function rows(heading) {
  const section = read("docs/input.md")
    .split(/^## /m)
    .find((text) => text.startsWith(heading));
  const found = section.split("\n").filter((line) => /^\| `/.test(line));
  assert.ok(found.length > 2, heading);
  return found.map((line) =>
    line
      .slice(1, -1)
      .split("|")
      .map((cell) => cell.trim().replaceAll("`", "")),
  );
}

test("each JavaScript example gives the values it shows", () => {
  const examples = ["README.md", "docs/api.md"].flatMap((page) => blocks(page, "js"));
  assert.equal(examples.length, 4);
  for (const example of examples) {
    const checked = example.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, example);
    const input = `import assert from "node:assert/strict";\n${checked}`;
    execFileSync(process.execPath, ["--input-type=module"], { input, cwd: fromRoot(".") });
  }
});

test("the command line prints what the manual shows", () => {
  const [, input, args, printed] = blocks("docs/api.md", "console")[0].match(
    /^\$ echo "(.*?)" \| \S+ (.*?)\n(.*)$/s,
  );
  assert.equal(
    execFileSync(process.execPath, [fromRoot("dist/cli.js"), ...args.split(" ")], {
      input,
      encoding: "utf8",
    }),
    printed,
  );
});

test("each text on the input page reads as it says", async () => {
  for (const [text, expected, x] of ["Lists", "Code", "Around"]
    .flatMap(rows)
    .filter(([, tree]) => tree.startsWith("["))) {
    const tree = await parseTree(text);
    assert.deepEqual([`${tree}`, tree.x], [expected, x ? Number(x) : null], text);
  }
  for (const [code, , text] of rows("Notes")) {
    assert.ok(
      (await parseTree(text)).notes.some((note) => note.code === code),
      text,
    );
  }
  for (const [code, , text] of rows("Errors").filter((row) => row[2]))
    await assert.rejects(parseTree(text), { code }, text);
});

test("each example link is a valid state", async () => {
  for (const link of blocks("docs/links.md", "text")[0].trim().split("\n")) {
    const state = Object.fromEntries(new URLSearchParams(link.split("#")[1]));
    assert.match((await parseTree(state.tree)).toSvg(state), /<title>(Blue to move|3 is x)/);
  }
});

test("links between pages lead to a file and a heading", () => {
  for (const page of ["README.md", ...filesIn("docs", ".md")]) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!https:)([\w./-]*)(?:#([\w-]+))?\)/g)) {
      const target = file ? posix.join(posix.dirname(page), file) : page;
      assert.ok(existsSync(fromRoot(target)), `${page}: ${link}`);
      if (anchor)
        assert.match(
          read(target),
          new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im"),
          `${page}: ${link}`,
        );
    }
  }
});
