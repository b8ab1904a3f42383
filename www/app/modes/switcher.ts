// Changes the mode. All but Watch are loaded on first use.

import { batch } from "@preact/signals";
import { clock, player } from "../session.ts";
import { type Mode, type ModeName, mode, modeName } from "./mode.ts";

const LOADERS: Record<ModeName, () => Promise<{ mode: Mode }>> = {
  watch: async () => ({ mode: {} }),
  draw: () => import("./draw.tsx"),
  try: () => import("./try.tsx"),
  check: () => import("./check.tsx"),
};

let wanted: ModeName = "watch";

export async function enter(name: ModeName) {
  wanted = name;
  const loaded = await LOADERS[name]();
  if (wanted !== name) return;
  batch(() => {
    clock.pause();
    player.activity.value = name === "watch" ? undefined : loaded.mode;
    modeName.value = name;
    mode.value = loaded.mode;
  });
}
