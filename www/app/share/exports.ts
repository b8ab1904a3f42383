// The files that the page can make.

import type { Player } from "../../player/player.ts";
import { saveAs } from "../../widgets/files.tsx";
import type { Extras } from "./extras.ts";
import type { Watcher } from "./pictures.ts";

interface Task extends Watcher {
  player: Player;
  extras: Extras;
}

function fromWorker(job: "output" | "trace" | "bareMap" | "quotedMap") {
  return async ({ player, signal }: Task) => {
    const result = await player.recorder.solver.runApart(job, player.recorder.current, signal);
    if (result.kind === "done" && result.value) return result.value;
    if (result.kind === "done")
      throw new Error("This map cannot be written with one symbol for each square.");
    throw new Error(result.kind === "crashed" ? result.reason : "The map could not be read.");
  };
}

/** The page's first picture does not wait for this code. */
const pictures = () => import("./pictures.ts");

const MAKERS = {
  "mazetrace.png": async ({ player, extras }: Task) => (await pictures()).still(player, extras),
  "mazetrace.gif": async (task: Task) =>
    (await pictures()).animation(task.player, task.extras, task),
  "trace.jsonl": fromWorker("trace"),
  "output.txt": fromWorker("output"),
  "map.txt": fromWorker("bareMap"),
  "map-quoted.txt": fromWorker("quotedMap"),
  /** What a link would hold: the map in its own symbols. */
  async "maze.txt"({ player: { recorder }, signal }: Task) {
    const result = await recorder.solver.runApart("excerpt", recorder.source.value, signal);
    if (result.kind !== "done" || !result.value) throw new Error("The map could not be read.");
    return result.value.text;
  },
};

export type FileName = keyof typeof MAKERS;

export async function download(name: FileName, task: Task) {
  saveAs(name, await MAKERS[name](task));
}
