// A link is `#`, a format's number, a dot, and deflated JSON in base64url. Every format that was
// ever released has to stay readable. A new field is optional, and one that is unknown is ignored.

import { checkedSettings, checkSize, type MapSettings } from "#core";
import type { Variation } from "../../core/jobs.ts";
import { SPEEDS, type Speed } from "../../player/clock.ts";
import type { View } from "../../scene/framing.ts";
import { MODE_LABELS, type ModeName, type ReplayPosition } from "../modes/common/mode.ts";
import { migrateLink } from "./old-links.ts";

const FORMAT = 4;

export interface Shared {
  map: string;
  settings: MapSettings[];
  /** Which of the text's maps shows. Only the links of formats 1 and 2 hold several. */
  index: number;
  /** The search that plays beside the map's own. */
  compared?: Variation;
  mode: ModeName;
  /** The moves made in Try it, the round of Be the search, the answer given in Check, or the tool in Draw. */
  work?: string;
  /** What Check plays beside the right search. */
  moment?: ReplayPosition;
  position: number;
  speed: Speed;
  fine: boolean;
  hidden: boolean;
  /** True if the diagram has the stage. */
  diagram?: boolean;
  /** Where the sender had moved the camera. */
  view?: View;
}

const isNumber = (value: unknown) => typeof value === "number" && value >= 0;
const isIndex = (value: unknown) => isNumber(value) && Number.isInteger(value);
const isFlag = (value: unknown) => typeof value === "boolean";
const isText = (value: unknown) => typeof value === "string";
const optional = (holds: (value: unknown) => boolean) => (value: unknown) =>
  value === undefined || holds(value);
const isOneOf = (allowed: readonly unknown[]) => (value: unknown) => allowed.includes(value);
/** The core throws if the value is not a list of settings. */
const areSettings = (value: unknown) => Array.isArray(checkedSettings(value));

const CHECKS: Record<keyof Shared, (value: unknown) => boolean> = {
  map: isText,
  settings: areSettings,
  index: isIndex,
  compared: optional((settings) => areSettings([{ settings }])),
  mode: isOneOf(Object.keys(MODE_LABELS)),
  work: optional(isText),
  moment: optional((value) => {
    const { mistake = { cause: "", form: 0 }, position } = Object(value);
    return isNumber(position) && isText(mistake.cause) && isIndex(mistake.form);
  }),
  position: isNumber,
  speed: isOneOf(SPEEDS),
  fine: isFlag,
  hidden: isFlag,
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
  // A chat program may leave punctuation after a link. The data ends in a checksum, so damage is
  // noticed.
  const [, format, data] = fragment.match(/^(\d+)\.([\w-]*)/) ?? [];
  if (Number(format) > FORMAT)
    throw new BadLink("A newer mazetrace made it. Reload the page, or get a newer copy.");
  try {
    const fields = JSON.parse(await inflate(data));
    const shared = Number(format) < FORMAT ? migrateLink(fields, Number(format)) : fields;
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
  let size = 0;
  let isTooLarge = false;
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
