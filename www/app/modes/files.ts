import { isBackup } from "../library/backup.ts";
import { importMaps } from "../workspace/backups.ts";
import { holdsAMap, openFile } from "../workspace/incoming.ts";
import { isPicture, openPicture } from "../workspace/picture-file.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { ModeSwitcher } from "./switcher.ts";

const FROM_A_PICTURE = "The picture has become a map. You can correct its text.";
const LIST = new Intl.ListFormat("en");

/**
 * Handles dropped files. It opens a map or a picture of one, passes any other text to the mode, and names the files
 * that it does not use.
 */
export async function receiveFiles(files: File[], workspace: Workspace, modes: ModeSwitcher) {
  const read = async (file: File) => {
    if (isPicture(file)) return openPicture(file, workspace.player.recorder.solver);
    return (await isBackup(file)) ? void (await importMaps(workspace, file)) : openFile(file);
  };
  const all = await workspace.unlessOvertaken(Promise.all(files.map(read)));
  const opened = all?.filter((file) => file !== undefined);
  if (!opened?.length) return;
  const texts = opened.filter((file) => "text" in file);
  const map = texts.find(({ text }) => holdsAMap(text));
  const other = texts.find(({ text }) => !holdsAMap(text));
  if (map) void workspace.open(map.text);
  const taken = other && modes.offer(other.text) ? other : undefined;
  const fallback = map || taken ? undefined : (other ?? opened[0]);
  if (fallback && "refusal" in fallback) workspace.turnAway(fallback.name, fallback.refusal);
  else if (fallback?.text.trim()) void workspace.open(fallback.text);
  else if (fallback) workspace.turnAway(fallback.name, "The text is empty.");

  if (map && files.some((file) => isPicture(file) && file.name === map.name))
    workspace.toast.value = { text: FROM_A_PICTURE };

  const left = opened.filter((file) => ![map, taken, fallback].includes(file));
  if (left.length === 0) return;
  const names =
    left.length > 3 ? `${left.length} files` : LIST.format(left.map(({ name }) => name));
  const text = `${names} ${left.length > 1 ? "were" : "was"} not opened. The page shows one map at a time.`;
  workspace.toast.value = { text };
}
