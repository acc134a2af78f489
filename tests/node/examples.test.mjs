// The Rust program in examples/. tests/browser/examples.spec.mjs clicks the page.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { DOMParser } from "linkedom";
import { fromRoot } from "./files.mjs";

// With the profile and the feature of the Rust tests, which have compiled it already.
const CARGO = "run --quiet --locked --target-dir target --profile test --features web --example regions --";

const run = (...args) =>
  spawnSync("cargo", [...CARGO.split(" "), ...args], { cwd: fromRoot("."), encoding: "utf8" });

test("the Rust example draws each region in a colour of its own, inside the picture", () => {
  const { stdout, stderr } = run("[1,2,3,4,5,6,7,8,9]", "2");
  assert.equal(stderr, "Left 3, right 1, parent side 4. Winner: Red.\n");
  const svg = new DOMParser().parseFromString(stdout, "image/svg+xml").documentElement;
  const byColour = {};
  for (const circle of svg.querySelectorAll("circle")) {
    const number = (name) => Number(circle.getAttribute(name));
    assert.ok(number("cx") > number("r") && number("cx") + number("r") < svg.getAttribute("width"));
    assert.ok(number("cy") > number("r") && number("cy") + number("r") < svg.getAttribute("height"));
    const colour = circle.getAttribute("fill");
    byColour[colour] = [...(byColour[colour] ?? []), Number(circle.nextElementSibling.textContent)];
  }
  assert.deepEqual(Object.values(byColour), [[1, 3, 6, 7], [2], [4, 8, 9], [5]]);
  assert.equal(svg.querySelectorAll("line").length, 8);
});

test("the Rust example says what is wrong with its input", () => {
  const { status, stdout, stderr } = run("[1,2,3]", "9");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /no node.* 9/i);
});
