// A static host like GitHub Pages: a sub-path on loopback, gzip, and a ten-minute HTTP cache.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = path.resolve(process.env.SITE ?? path.join(ROOT, "dist"));

const SUB_PATH = "/someone/chesscode/";
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const headersFor = (file) => ({
  "cache-control": "max-age=600",
  "content-type": MEDIA_TYPES[path.extname(file)] ?? "application/octet-stream",
  ...(file.startsWith("embed/") && { "access-control-allow-origin": "*" }),
});

/**
 * Serves a folder. Set `folder` on the result to deploy another, and `isDown` to drop every
 * connection. `log` has each request's `url`, and the `file` and `bytes` that answered it.
 * `instead[file]` is a function from a file's content to the body to send: a buffer, a string, or
 * chunks from an async generator.
 */
export async function serve(folder, { gzip = false } = {}) {
  const host = { folder, isDown: false, log: [], instead: {} };
  const server = createServer(async (request, response) => {
    if (host.isDown) {
      request.socket.destroy();
      return;
    }
    const entry = { url: request.url };
    host.log.push(entry);
    const { pathname } = new URL(request.url, host.origin);
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    const content =
      pathname.startsWith(SUB_PATH) &&
      (await readFile(path.join(host.folder, file)).catch(() => null));
    if (host.instead[file]) {
      response.writeHead(200, headersFor(file));
      Readable.from(host.instead[file](content)).pipe(response);
      return;
    }
    if (!content) {
      response.writeHead(404).end();
      return;
    }
    const body = gzip ? gzipSync(content) : content;
    Object.assign(entry, { file, bytes: body.length });
    response.writeHead(200, { ...headersFor(file), ...(gzip && { "content-encoding": "gzip" }) });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + SUB_PATH;
  host.close = () => server.close().closeAllConnections();
  return host;
}
