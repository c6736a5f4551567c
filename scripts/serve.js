// A static file server on loopback. Like a plain static host, it sets no special headers.
// Usage: node scripts/serve.js FOLDER [PORT]

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * The file under `root` that a request names. Throws if it names none.
 * @param {string} root
 * @param {string} base
 * @param {string} url
 */
function fileFor(root, base, url) {
  const path = decodeURIComponent(new URL(url, "http://127.0.0.1").pathname);
  const file = join(root, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
  if (!path.startsWith(base) || !file.startsWith(root + sep)) throw new Error(`${path} is outside the site`);
  return file;
}

/**
 * Serves a folder until `close` is called.
 * @param {string} folder
 * @param {{ port?: number, base?: string }} [options] `port` defaults to a free one; `base` is the sub-path,
 *   with a slash at each end.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  const root = resolve(folder);
  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(root, base, request.url ?? "/");
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = "dist", port = "0"] = process.argv.slice(2);
  const { url } = await serve(folder, { port: Number(port) }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    console.log(`Port ${port} is taken, so a free one is used.`);
    return serve(folder);
  });
  console.log(`Serving ${folder} at ${url} (Ctrl+C stops it)`);
}
