// `node tests/browser/serve.js PORT BASE`: serves `dist/` under a path, as a static host would.
// Vite's preview compresses each file anew for each request, which costs a tenth of the tests' time.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".lzma": "application/octet-stream",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
  ".woff2": "font/woff2",
};
const [port, base] = process.argv.slice(2);

createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const path = `dist/${pathname.slice(base.length) || "index.html"}`;
  const body = pathname.startsWith(base) && (await readFile(path).catch(() => undefined));
  const caching = path.startsWith("dist/assets/") ? "max-age=3600, immutable" : "no-cache";
  if (body)
    response.writeHead(200, { "content-type": TYPES[extname(path)], "cache-control": caching });
  else response.writeHead(404);
  response.end(body || undefined);
}).listen(Number(port), "127.0.0.1");
