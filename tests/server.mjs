// The static host of every test and benchmark. It names no charset, as many real ones do not.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
};

/**
 * Serves a folder, if any, on 127.0.0.1 under `base`, with `headers` on every response.
 * `put("a/b.js", body, headers?)` adds or replaces a file in memory, which outranks the folder's.
 */
export async function serve({ folder, base = "/", headers } = {}) {
  const inMemory = new Map();
  const onDisk = async (name) => ({
    body: folder && (await readFile(join(folder, name)).catch(() => undefined)),
  });
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const name = path.slice(base.length);
    const file = path.startsWith(base) ? (inMemory.get(name) ?? (await onDisk(name))) : {};
    if (file.body === undefined) return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...headers, ...file.headers }).end(file.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    put: (name, body, headers) => void inMemory.set(name, { body, headers }),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
