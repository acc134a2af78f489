// Fuzzes the parser on stable Rust, starting from the texts in tests/node/inputs.jsonl. Arguments go to
// libFuzzer, in place of the short seeded run.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, ROOT, run } from "../../scripts/shell.mjs";

const SEEDED_RUN = ["-seed=1145", "-runs=200000", "-max_total_time=120"];
const COVERAGE = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const RUSTFLAGS = [
  "-Cpasses=sancov-module -Cdebug-assertions -Ccodegen-units=1",
  ...COVERAGE.map((option) => `-Cllvm-args=-sanitizer-coverage-${option}`),
].join(" ");

const [corpus, artifacts] = ["corpus", "artifacts"].map((name) => join(ROOT, "tests/fuzz", name));
rmSync(corpus, { recursive: true, force: true });
for (const folder of [corpus, artifacts]) mkdirSync(folder, { recursive: true });
const rows = readFileSync(join(ROOT, "tests/node/inputs.jsonl"), "utf8").trim().split("\n");
for (const [index, row] of rows.entries()) writeFileSync(join(corpus, `${index}`), JSON.parse(row).text);

// With a target named, build scripts are left without the coverage hooks, which they could not link.
const target = ["--target", output("rustc", ["--print", "host-tuple"]), "--target-dir", "target"];
const cargo = ["run", "--release", "--locked", "--manifest-path", "tests/fuzz/Cargo.toml", ...target];
const length = process.argv.length > 2 ? process.argv.slice(2) : SEEDED_RUN;
const fuzzer = ["-verbosity=0", "-print_final_stats=1", "-timeout=10", `-artifact_prefix=${artifacts}/`];
run("cargo", [...cargo, "--", ...fuzzer, "-max_len=2000", ...length, corpus], {
  env: { ...process.env, RUSTFLAGS },
});
