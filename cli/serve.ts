// Serves the built page to this machine alone.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const USUAL_PORT = 1145;
const FILES = new Map([
  ["/", "index.html"],
  ["/index.html", "index.html"],
  ["/embed.html", "embed.html"],
  ["/tree-coloring-game.js", "tree-coloring-game.js"],
]);

/** Without a port, takes the usual one or else any that is free. Gives the address. */
export async function serve(port: number | null): Promise<string> {
  const server = createServer(async (request, response) => {
    const file = FILES.get(request.url?.split("?")[0] ?? "");
    const body = file && (await readFile(new URL(file, import.meta.url)).catch(() => null));
    if (!body) return response.writeHead(404).end("Not found");
    const type = file.endsWith(".js") ? "text/javascript" : "text/html";
    return response
      .writeHead(200, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" })
      .end(body);
  });
  const listen = (on: number): Promise<unknown> => once(server.listen(on, "127.0.0.1"), "listening");
  await (port === null ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
