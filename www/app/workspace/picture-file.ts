// The browser decodes a picture, and the core finds the maze in its pixels.

import type { Solver } from "../../core/solver.ts";
import { withWholeModule } from "../../core/whole-module.ts";
import { type OpenedFile, refusalOfSize } from "./incoming.ts";

const UNFETCHED = "The code that reads pictures could not be fetched. Check your connection.";
const UNDECODED = "The browser cannot decode it. It may be damaged.";

export function isPicture(file: File): boolean {
  return file.type.startsWith("image/");
}

export async function openPicture(file: File, plain: Solver): Promise<OpenedFile> {
  const { name } = file;
  const tooLarge = refusalOfSize(file.size);
  if (tooLarge) return { name, refusal: tooLarge };
  const solver = await withWholeModule(plain);
  if (!solver) return { name, refusal: UNFETCHED };
  try {
    const size = await solver.run("pictureSizeRefusal", new Uint8Array(await file.arrayBuffer()));
    if (size.kind !== "done") return { name, refusal: UNDECODED };
    if (size.value) return { name, refusal: size.value };
    const read = await solver.run("pictureAsMap", await createImageBitmap(file));
    if (read.kind !== "done") return { name, refusal: UNDECODED };
    return "Ok" in read.value ? { name, text: read.value.Ok } : { name, refusal: read.value.Err };
  } catch {
    return { name, refusal: UNDECODED };
  } finally {
    solver.close();
  }
}
