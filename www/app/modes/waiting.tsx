import { signal } from "@preact/signals";
import type { Mode, ModeName } from "./mode.ts";

/** Stands in for a mode that is being fetched, and has its input held. */
export function waitingMode(name: ModeName, pasteLater: (text: string) => boolean): Mode {
  const waiting = { Panel: () => <p class="hint">Loading…</p>, isBusy: () => true };
  if (name === "check") return { ...waiting, onPaste: pasteLater };
  const Controls = () => <p class="controls waiting hint">Loading…</p>;
  return {
    ...waiting,
    Panel: () => null,
    Controls,
    isStill: true,
    picture: signal(undefined),
    drag() {},
  };
}
