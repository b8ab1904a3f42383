// A reload comes back to Try it, and to how far the user had got. Watch would give the answer away.

import type { Player } from "../../player/player.ts";
import { lastMode, noteMode } from "../library/local-storage.ts";
import type { ModeSwitcher } from "./switcher.ts";

function isReload(): boolean {
  const [entry] = performance.getEntriesByType("navigation");
  return entry instanceof PerformanceNavigationTiming && entry.type === "reload";
}

/** `openMap` shows the tab's map again. */
export async function resumeTrying(
  modes: ModeSwitcher,
  player: Player,
  openMap: () => Promise<void>,
) {
  const { name, work } = (isReload() && lastMode()) || {};
  addEventListener("pagehide", () => {
    const isTrying = modes.tab.peek() === "try";
    noteMode(modes.name.peek(), isTrying ? modes.mode.peek().work?.save() : undefined);
  });
  if (name !== "try" && name !== "predict") return openMap();
  modes.enter(name);
  await openMap();
  if (!(await player.load({}))) return;
  // A link may have entered a mode of its own.
  modes.enter(name);
  modes.mode.peek().work?.restore(work ?? "");
}
