import { effect, signal, untracked } from "@preact/signals";
import type { Player } from "../../player/player.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";

/** Which parts of the page are in view. */
export class PageLayout {
  readonly isMapFolded = signal(false);
  /** What shows where there is room for only one of the two side columns. */
  readonly sheet = signal<"map" | "panels">("map");
  readonly isPresenting = signal(false);

  constructor(
    { recorder, wantsDiagram, sideBySide }: Player,
    readonly modes: ModeSwitcher,
  ) {
    // What an action opens or changes is in view afterwards.
    const hasPanels = () =>
      modes.name.value !== "watch" || wantsDiagram.value || sideBySide.isShown.value;
    effect(() => {
      if (hasPanels()) this.sheet.value = "panels";
    });
    effect(() => {
      // A guess must not go unseen, but each stroke in Draw would repeat it.
      const said = recorder.diagnostics.value;
      const hasError = said.some(({ severity }) => severity === "error");
      if (hasError) untracked(() => this.showMap());
      else if (said.length > 0 && modes.name.peek() !== "draw") this.#unfoldMap();
    });
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.isPresenting.value = false;
    });
  }

  showMap() {
    this.stopPresenting();
    this.#unfoldMap();
  }

  #unfoldMap() {
    this.isMapFolded.value = false;
    this.sheet.value = "map";
  }

  present() {
    this.modes.enter("watch");
    this.isPresenting.value = true;
    // A phone or a frame may not allow it, and the window is then screen enough.
    document.documentElement.requestFullscreen?.().catch(() => undefined);
  }

  stopPresenting() {
    this.isPresenting.value = false;
    if (document.fullscreenElement) void document.exitFullscreen();
  }
}
