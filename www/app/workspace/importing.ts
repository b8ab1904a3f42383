import { counted, numeral } from "../../base/words.ts";
import { BadBackup, restore } from "../library/backup.ts";
import type { Workspace } from "./workspace.ts";

/** Adds the maps of an exported file to My maps, and tells the user how that went. */
export async function importMaps({ library, toast }: Workspace, file: File) {
  if (!library.myMaps) return;
  try {
    const { added, known } = await restore(library.myMaps, file);
    const rest = known > 0 ? ` ${numeral(known)} ${known > 1 ? "were" : "was"} there already.` : "";
    toast.value = { text: `Added ${counted(added, "map")} to My maps.${rest}` };
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    toast.value = { text: `${file.name} was not imported. ${error.message}` };
  }
}
