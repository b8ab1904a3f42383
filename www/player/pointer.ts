import { type ReadonlySignal, signal } from "@preact/signals";
import { DIRECTIONS } from "#codes";
import { pointOf } from "../base/grid.ts";
import { clamp } from "../base/maths.ts";
import type { CameraControl } from "./camera.ts";
import type { Shown } from "./puzzle-view.ts";

export function directionOfKey(key: string) {
  return DIRECTIONS.find(({ name }) => key.toLowerCase() === `arrow${name}`);
}

/** The square that is being pointed at, by mouse, finger or keyboard. */
export class Pointer {
  readonly square = signal<number | undefined>(undefined);
  /**
   * True if the board has the keyboard's focus. The arrow keys then move the pointer, and not the
   * film.
   */
  readonly isByKeys = signal(false);

  constructor(
    private readonly shown: ReadonlySignal<Shown | undefined>,
    private readonly camera: Pick<CameraControl, "reveal">,
  ) {}

  pointAt(square: number | undefined) {
    this.isByKeys.value = false;
    this.square.value = square;
  }

  useKeys() {
    this.isByKeys.value = true;
    this.square.value ??= this.shown.value?.film.start;
  }

  /** Moves if the key is an arrow, and says whether it is. */
  move({ key, shiftKey }: KeyboardEvent): boolean {
    const direction = directionOfKey(key);
    const size = this.shown.value?.film.size;
    if (!direction || !size) return false;
    this.useKeys();
    const { row, column } = pointOf(this.square.value ?? 0, size.columns);
    const distance = shiftKey ? 10 : 1;
    this.square.value =
      clamp(row + direction.down * distance, 0, size.rows - 1) * size.columns +
      clamp(column + direction.right * distance, 0, size.columns - 1);
    this.camera.reveal(this.square.value);
    return true;
  }

  /**
   * Called when the board changes. The mouse's square is dropped, and the keyboard's is kept inside
   * the board.
   */
  keepOnBoard() {
    const film = this.shown.value?.film;
    if (!this.isByKeys.value || !film) this.square.value = undefined;
    else if ((this.square.value ?? 0) >= film.size.rows * film.size.columns)
      this.square.value = film.start;
  }
}
