import { signal } from "@preact/signals";
import type { Mode, ModeName } from "./mode.ts";

/** Stands in for a mode that is being fetched, and has its input held. */
export function waitingMode(name: ModeName, pasteLater: (text: string) => boolean): Mode {
  const Panel = () => <p class="hint">Loading…</p>;
  if (name === "check") return { Panel, onPaste: pasteLater };
  const Controls = () => <div class="controls waiting" aria-busy="true" />;
  return { Panel, Controls, picture: signal(undefined), drag() {}, isBusy: () => true };
}
