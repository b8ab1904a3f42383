import { effect, signal, untracked } from "@preact/signals";
import type { Player } from "../../player/player.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";

/** Which parts of the page are in view. */
export class PageLayout {
  readonly isMapFolded = signal(false);
  /** On a screen with room for only one of the two side columns, this is the one that shows. */
  readonly sheet = signal<"map" | "panels">("map");
  readonly isPresenting = signal(false);
  /** True if both side columns stand beside the stage. */
  readonly isWide = signal(false);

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
      // We show the map's sheet when there is a new notice, but not in Draw, where each stroke
      // would repeat it.
      const said = recorder.diagnostics.value;
      const hasError = said.some(({ severity }) => severity === "error");
      if (hasError) untracked(() => this.showMap());
      else if (said.length > 0 && modes.name.peek() !== "draw") this.#unfoldMap();
    });
    const wide = matchMedia("(min-width: 1101px) and (min-height: 501px)");
    const measure = () => {
      this.isWide.value = wide.matches;
    };
    wide.addEventListener("change", measure);
    measure();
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
    // A phone or an iframe may refuse full screen. Present then just fills the window.
    document.documentElement.requestFullscreen?.().catch(() => undefined);
  }

  stopPresenting() {
    this.isPresenting.value = false;
    if (document.fullscreenElement) void document.exitFullscreen();
  }
}
