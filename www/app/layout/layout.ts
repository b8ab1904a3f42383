import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { media } from "../../player/environment.ts";
import type { Player } from "../../player/player.ts";
import type { ModeSwitcher } from "../modes/switcher.ts";
import type { Address } from "../share/address.ts";

type Sheet = "map" | "panels";

/** Which parts of the page are in view. */
export class PageLayout {
  readonly isMapFolded = signal(false);
  /** On a screen with room for only one of the two side columns, this is the one that shows. */
  readonly sheet = signal<Sheet>("map");
  /** On an upright phone, the sheet is folded down to its tabs until it is wanted. */
  readonly isSheetOpen = signal(false);
  readonly isPresenting = signal(false);
  /** True if both side columns stand beside the stage. */
  readonly isWide: ReadonlySignal<boolean> = media("(min-width: 1101px) and (min-height: 501px)");
  readonly isUprightPhone: ReadonlySignal<boolean> = media(
    "(max-width: 720px) and (min-height: 501px)",
  );

  constructor(
    private readonly player: Player,
    readonly modes: ModeSwitcher,
    private readonly address: Address,
  ) {
    const { recorder, wantsDiagram, sideBySide, replacements } = player;
    // What an action opens or changes is in view afterwards.
    const hasPanels = () =>
      modes.name.value !== "watch" || wantsDiagram.value || sideBySide.isShown.value;
    effect(() => {
      if (hasPanels()) this.sheet.value = "panels";
    });
    // My program is worked in the sheet, and all other modes on the board.
    modes.name.subscribe((name) => {
      this.isSheetOpen.value = name === "check";
    });
    // A new map is to be seen large, unless it is a verdict's.
    replacements.subscribe(() => {
      if (modes.name.peek() !== "check") this.isSheetOpen.value = false;
    });
    effect(() => {
      const hasError = recorder.diagnostics.value.some(({ severity }) => severity === "error");
      if (hasError) untracked(() => this.showMap());
    });
    // A notice is shown when it is new, and not again with each other search. In Draw, each stroke may
    // change it.
    const notices = computed(() => recorder.diagnostics.value.map(({ message }) => message).join());
    notices.subscribe((said) => {
      if (said && modes.name.peek() !== "draw") this.#unfoldMap();
    });
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.stopPresenting();
    });
  }

  showMap() {
    this.stopPresenting();
    this.#unfoldMap();
  }

  /** A tap on the tab that is open folds the sheet. */
  chooseSheet(sheet: Sheet) {
    this.isSheetOpen.value = !this.isSheetOpen.peek() || sheet !== this.sheet.peek();
    this.sheet.value = sheet;
  }

  #unfoldMap() {
    this.isMapFolded.value = false;
    this.sheet.value = "map";
    this.isSheetOpen.value = true;
  }

  present() {
    // A class can be the search together. No other mode is for a hall.
    if (this.modes.name.peek() !== "predict") this.modes.enter("watch");
    this.player.seek(0);
    this.isPresenting.value = true;
    this.address.catchBack(() => this.stopPresenting());
    // A phone or an iframe may refuse full screen. Present then just fills the window.
    document.documentElement.requestFullscreen?.().catch(() => undefined);
  }

  stopPresenting() {
    this.isPresenting.value = false;
    this.address.releaseBack();
    if (document.fullscreenElement) void document.exitFullscreen();
  }
}
