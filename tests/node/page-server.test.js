import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";

function start(...flags) {
  const server = spawn(process.execPath, ["pkg/page.js", ...flags]);
  onTestFinished(() => server.kill());
  return server;
}

async function ending(server) {
  const [out, err, [status]] = await Promise.all([
    text(server.stdout),
    text(server.stderr),
    once(server, "exit"),
  ]);
  return { status, said: out + err };
}

test("a second mazetrace-page points to the one that is running", async () => {
  const [line] = await once(start("--port", "0").stdout, "data");
  const [address, port] = `${line}`.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(await (await fetch(address)).text()).toContain("<title>mazetrace");
  const said = `mazetrace is already running at ${address}\n`;
  expect(await ending(start("--port", port))).toEqual({ status: 0, said });
});

test("it takes no other port if another program has its own", async () => {
  const other = createServer((_, response) => response.end("Hello")).listen(0, "127.0.0.1");
  onTestFinished(() => other.close());
  await once(other, "listening");
  const { status, said } = await ending(start("--port", `${other.address().port}`));
  expect([status, said]).toEqual([2, expect.stringContaining("Another program uses port")]);
});

test("it has help, and refuses a flag that it does not know", () => {
  const statusWith = (flag) => spawnSync(process.execPath, ["pkg/page.js", flag]).status;
  expect(["--help", "--no-such-flag"].map(statusWith)).toEqual([0, 2]);
});
