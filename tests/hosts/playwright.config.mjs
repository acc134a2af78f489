import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions } from "../../scripts/browsers.mjs";
import { OUTPUT } from "./paths.mjs";

export default defineConfig({
  testMatch: "*.host.mjs",
  outputDir: join(OUTPUT, "failures"),
  reporter: "list",
  workers: 1,
  // A host's first test also waits for its site to be built.
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: chromiumLaunchOptions(),
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
