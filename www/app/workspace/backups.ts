// Exports and imports My maps, and tells the user how that went.

import { counted, numeral } from "../../base/words.ts";
import { saveAs } from "../../widgets/files.tsx";
import { BACKUP_NAME, BadBackup, backupOf, restore } from "../library/backup.ts";
import type { Workspace } from "./workspace.ts";

export async function exportMaps({ library, toast }: Workspace) {
  if (!library.myMaps) return;
  const { maps, isWhole } = await library.myMaps.all();
  saveAs(BACKUP_NAME, backupOf(maps));
  const held = counted(maps.length, "map");
  if (!isWhole)
    toast.value = {
      text: `The file holds only ${held}. The browser's storage could not be read, so any others are missing.`,
    };
}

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
