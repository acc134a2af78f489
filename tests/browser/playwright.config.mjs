import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions, findFirefox } from "../../scripts/browsers.mjs";

const firefox = findFirefox() && {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: findFirefox(),
    // Playwright turns this off, and a test from disk could then pass falsely.
    firefoxUserPrefs: { "security.fileuri.strict_origin_policy": true },
  },
};

export default defineConfig({
  outputDir: "../../target/playwright",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { actionTimeout: 15_000, viewport: { width: 1280, height: 900 } },
  projects: [
    { name: "chromium", use: { launchOptions: chromiumLaunchOptions() } },
    // Some things only Chromium's debugging protocol can emulate or measure.
    ...(firefox ? [{ name: "firefox", use: firefox, grepInvert: /@chromium/ }] : []),
  ],
});
