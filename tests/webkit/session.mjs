// WebKitGTK over plain WebDriver, since Playwright drives only its own build of WebKit. It needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { findWebKitDriver } from "../../scripts/browsers.mjs";
import { serve } from "../server.mjs";

async function freePort() {
  const server = await serve();
  server.close();
  return new URL(server.url).port;
}

export async function startWebKit() {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(findWebKitDriver(), [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  process.on("exit", () => driver.kill());
  await expect(() => request("GET", "/status")).toPass({ timeout: 30_000 });
  const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch: {} } });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  const act = (type, ...actions) => send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  await send("POST", "/window/rect", { width: 1280, height: 900 });

  return {
    goTo: (url) => send("POST", "/url", { url }),
    /** Calls a function in the page, and waits for what it promises. */
    evaluate: (code, ...args) =>
      send("POST", "/execute/sync", { script: `return (${code})(...arguments)`, args }),
    async click({ x, y }) {
      // A move that shares its request with other actions is lost.
      await act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) });
      await act("pointer", { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
    },
    type: (text) =>
      act("key", ...[...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })))),
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    async close() {
      await send("DELETE", "");
      driver.kill();
      await once(driver, "exit");
    },
  };
}
