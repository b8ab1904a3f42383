import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { pack, unpack } from "../../www/app/share/link.ts";
import { example } from "./harness.js";

const FIXTURE = readFileSync("tests/fixtures/link-v1.txt", "utf8").trim().slice(1);
const deflated = (content) => `1.${deflateSync(content).toString("base64url")}`;

test("a link of format 1 unpacks whole, and packs to the same", async () => {
  const shared = await unpack(FIXTURE);
  expect(shared).toMatchObject({ map: `From the lecture\n\n${example("example-0")}`, index: 0 });
  expect(await unpack(await pack(shared))).toEqual(shared);
});

test("a link of format 2 unpacks whole, with its symbols and its searches", async () => {
  const shared = await unpack(readFileSync("tests/fixtures/link-v2.txt", "utf8").trim().slice(1));
  const symbols = { wall: "w", start: "k", search: "a-star" };
  expect(shared.settings).toMatchObject([
    { settings: symbols },
    { settings: { ...symbols, end: "2,4" } },
  ]);
  expect(shared.compared.search).toBe("greedy");
});

test.each([
  ["cut short", () => FIXTURE.slice(0, -9), "damaged"],
  ["no link", () => "hello", "damaged"],
  ["of a later format", () => "5.abc", "newer"],
  ["too large", () => deflated(Buffer.alloc(70 << 20, " ")), "64 MiB"],
  [
    "of no start",
    async () => pack({ ...(await unpack(FIXTURE)), settings: [{ settings: { start: "12" } }] }),
    "damaged",
  ],
  [
    "of no order",
    async () => pack({ ...(await unpack(FIXTURE)), compared: { order: "DDDD" } }),
    "damaged",
  ],
])("one that is %s gets a clear message", async (_, fragment, words) => {
  await expect(unpack(await fragment())).rejects.toThrow(words);
});

test.each([".", ",", ")", "]", ").", "%5D", "!"])("%s after a link does no harm", async (mark) => {
  expect(await unpack(FIXTURE + mark)).toEqual(await unpack(FIXTURE));
});

test("a field of a later release is no damage", async () => {
  const shared = await unpack(FIXTURE);
  expect(await unpack(await pack({ ...shared, later: [1] }))).toEqual({ ...shared, later: [1] });
});

test("an old link to a maze below a grid of digits still opens that maze", async () => {
  const map = "010\n000\n010\n\n#####\n#A.B#\n#####\n";
  const plain = { mode: "watch", position: 0, speed: 1, order: "DRUL", fine: false, hidden: false };
  const packed = deflateSync(JSON.stringify({ map, index: 0, ...plain })).toString("base64url");
  expect((await unpack(`2.${packed}`)).index).toBe(1);
});
