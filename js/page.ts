#!/usr/bin/env node
// `mazetrace-page [--port N]`: serves the page on this machine only.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";

const USAGE =
  "Usage: mazetrace-page [--port N]\nServes the page on 127.0.0.1, by default on port 4223 or a free one.";
// The browser keeps a saved map for each port, so the usual one matters.
const USUAL_PORT = 4223;

function fail(error: unknown): never {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}

function serve(port: string | undefined) {
  const page = readFileSync(new URL("./mazetrace.html", import.meta.url));
  const server = createServer(({ url = "/" }, response) => {
    if (url.split("?")[0] === "/")
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
    else response.writeHead(404).end();
  });
  server.on("listening", () =>
    console.log(`mazetrace is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
  );
  server.once("error", (error) =>
    port === undefined ? server.listen(0, "127.0.0.1") : fail(error),
  );
  server.listen(Number(port ?? USUAL_PORT), "127.0.0.1");
}

try {
  const { port, help } = parseArgs({
    options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
  }).values;
  if (help) console.log(USAGE);
  else serve(port);
} catch (error) {
  fail(error);
}
