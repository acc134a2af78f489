// Finds the browsers that tests and benchmarks drive, and installs Chromium if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { run, runTool, say, stop } from "./shell.mjs";

const WINDOWS_FOLDERS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap(
  (name) => process.env[name] ?? [],
);

/** @param {string} setting @param {string[]} names @param {string[]} usualPlaces */
function locate(setting, names, usualPlaces) {
  const chosen = process.env[setting];
  if (chosen)
    return existsSync(chosen) ? chosen : stop(`${setting} is ${chosen}, but there is no such file.`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...usualPlaces].find(existsSync);
}

function findChromium() {
  return locate(
    "CHROME_PATH",
    // The headless shell builds no window for each test, and so takes a third less time.
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/opt/google/chrome/chrome",
      ...WINDOWS_FOLDERS.map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
      chromium.executablePath(),
    ],
  );
}

/** Only the extended-support release, which the pinned Playwright is known to drive. */
export function findFirefox() {
  return locate("FIREFOX_PATH", ["firefox-esr"], []);
}

export function findWebKitDriver() {
  return locate("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"], []);
}

export function ensureChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    say("No Chrome or Chromium was found, so Debian's is being installed");
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", "chromium-headless-shell"]);
  } else {
    say("No Chrome or Chromium was found, so Playwright's is being installed (or set CHROME_PATH)");
    runTool("@playwright/test/cli.js", ["install", "chromium"]);
  }
}

export function chromiumLaunchOptions() {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return { executablePath: findChromium(), args };
}
