// A link is `#`, a format's number, a dot, and deflated JSON in base64url. Every format that was
// ever released has to stay readable. A new field is optional, and one that is unknown is ignored.

import { ORDERS, STRATEGIES } from "#codes";
import { checkSize, isEndpoint, type ReadAs } from "#core";
import { SPEEDS, type Speed } from "../../player/clock.ts";
import { PUZZLES } from "../../puzzles/index.ts";
import type { NamedSearches } from "../../puzzles/searches.ts";
import type { View } from "../../scene/framing.ts";
import { MODE_LABELS, type ModeName } from "../modes/mode.ts";

const FORMAT = 2;
/** It was made before a door map without a door was shown as a maze. */
const FORMAT_1 = { keepsDoors: true };

export interface Shared extends ReadAs, NamedSearches {
  map: string;
  index: number;
  mode: ModeName;
  /** The moves made in Try it, the answer given in Check, or the tool in Draw. */
  work?: string;
  position: number;
  speed: Speed;
  fine: boolean;
  hidden: boolean;
  /** Whether the diagram has the stage. */
  diagram?: boolean;
  /** Where the sender had moved the camera. */
  view?: View;
}

const isNumber = (value: unknown) => typeof value === "number" && value >= 0;
const isFlag = (value: unknown) => typeof value === "boolean";
const isText = (value: unknown) => typeof value === "string";
const optional = (holds: (value: unknown) => boolean) => (value: unknown) =>
  value === undefined || holds(value);
const isOneOf = (allowed: readonly unknown[]) => (value: unknown) => allowed.includes(value);
const isEnd = optional((value) => typeof value === "string" && isEndpoint(value));

const CHECKS: Record<keyof Shared, (value: unknown) => boolean> = {
  map: isText,
  index: (value) => isNumber(value) && Number.isInteger(value),
  puzzle: isOneOf([undefined, ...Object.keys(PUZZLES)]),
  wall: optional(isText),
  start: isEnd,
  end: isEnd,
  moved: optional((value) => {
    const { map, start, end } = Object(value);
    return isNumber(map) && isEnd(start) && isEnd(end);
  }),
  keepsDoors: optional(isFlag),
  search: optional(isOneOf(STRATEGIES)),
  compare: optional(isOneOf(STRATEGIES)),
  mode: isOneOf(Object.keys(MODE_LABELS)),
  work: optional(isText),
  position: isNumber,
  speed: isOneOf(SPEEDS),
  fine: isFlag,
  hidden: isFlag,
  order: isOneOf(ORDERS),
  breadthFirst: isFlag,
  diagram: optional(isFlag),
  view: optional(
    (value) => Array.isArray(value) && value.length === 3 && value.every(Number.isFinite),
  ),
};

/** A link that cannot be opened. Its message is for the user. */
export class BadLink extends Error {}

export async function pack(shared: Shared): Promise<string> {
  const packed = new Blob([JSON.stringify(shared)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function unpack(fragment: string): Promise<Shared> {
  // A chat program may leave punctuation after it. The data ends in a checksum.
  const [, format, data] = fragment.match(/^(\d+)\.([\w-]*)/) ?? [];
  if (Number(format) > FORMAT)
    throw new BadLink("A newer mazetrace made it. Reload the page, or get a newer copy.");
  try {
    const shared = { ...JSON.parse(await inflate(data)), ...(format === "1" && FORMAT_1) };
    if (Object.entries(CHECKS).every(([name, holds]) => holds(shared[name]))) return shared;
  } catch (error) {
    if (error instanceof BadLink) throw error;
  }
  throw new BadLink(
    "It is damaged. It may have been cut short when it was sent, so ask for it again.",
  );
}

/** Stops as soon as the text is past the limit, however much more there would be. */
async function inflate(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  let [size, isTooLarge] = [0, false];
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      try {
        checkSize(size);
        output.enqueue(chunk);
      } catch (error) {
        isTooLarge = true;
        output.error(error);
      }
    },
  });
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(limit);
  return new Response(stream).text().catch((error) => {
    throw isTooLarge ? new BadLink("It unpacks to more than the limit of 64 MiB.") : error;
  });
}
