import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Frame } from "./film.ts";

/** What a board's title and numbers take of its room, in CSS pixels. */
const MARGINS = { across: 40, down: 65 };

/** Lays out two boards whenever the picture has another search. Compare and Check both use that. */
export class SideBySide {
  /** What the second board shows. */
  readonly frame = computed(() => this.picture.value?.other?.frame);
  readonly titles = computed(() => this.picture.value?.other?.titles ?? []);
  readonly isShown = computed(() => this.frame.value !== undefined);
  /** The room that both boards share, in CSS pixels. */
  readonly room = signal({ width: 0, height: 0 });
  /** True if the boards are larger one above the other. */
  readonly isStacked = computed(() => {
    const size = this.frame.value?.film.size;
    if (!size) return false;
    const { width, height } = this.room.value;
    const scaleIn = (across: number, down: number) =>
      Math.min((across - MARGINS.across) / size.columns, (down - MARGINS.down) / size.rows);
    return scaleIn(width, height / 2) > scaleIn(width / 2, height);
  });

  constructor(private readonly picture: ReadonlySignal<Frame | undefined>) {}
}
