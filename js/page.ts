#!/usr/bin/env node
// `mazetrace-page [--port N]`: serves the page on this machine only.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";

const USAGE =
  "Usage: mazetrace-page [--port N]\nServes the page on 127.0.0.1, by default on port 4223.";
// The browser keeps My maps apart for each port, so we never choose another one unasked.
const USUAL_PORT = "4223";
const PATIENCE_MS = 3000;

const addressAt = (port: string | number) => `http://127.0.0.1:${port}/`;

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

async function isServedAt(port: string): Promise<boolean> {
  try {
    const response = await fetch(addressAt(port), { signal: AbortSignal.timeout(PATIENCE_MS) });
    return (await response.text()).includes("<title>mazetrace");
  } catch {
    return false;
  }
}

function serve(port: string) {
  const page = readFileSync(new URL("./mazetrace.html", import.meta.url));
  const ofPython = readdirSync(new URL("./python", import.meta.url)).map(
    (name) => `/python/${name}`,
  );
  const server = createServer(({ url = "/" }, response) => {
    if (url.split("?")[0] === "/")
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
    else if (ofPython.includes(url))
      response.end(readFileSync(new URL(`.${url}`, import.meta.url)));
    else response.writeHead(404).end();
  });
  server.on("listening", () =>
    console.log(`mazetrace is at ${addressAt((server.address() as AddressInfo).port)}`),
  );
  server.on("error", async (error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") fail(error.message);
    if (await isServedAt(port))
      return console.log(`mazetrace is already running at ${addressAt(port)}`);
    fail(
      `Another program uses port ${port}. End it, or choose another port. Each port has its own My maps.`,
    );
  });
  server.listen(Number(port), "127.0.0.1");
}

try {
  const { port = USUAL_PORT, help } = parseArgs({
    options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
  }).values;
  if (help) console.log(USAGE);
  else serve(port);
} catch (error) {
  fail((error as Error).message);
}
