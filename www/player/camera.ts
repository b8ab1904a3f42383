import { computed, signal } from "@preact/signals";
import { pointOf, type Size } from "../base/grid.ts";
import { clamp } from "../base/maths.ts";
import {
  type Camera,
  centred,
  FOLLOWING,
  fitted,
  framing,
  roomOf,
  SMALLEST_LEGIBLE,
  type Viewport,
} from "../scene/framing.ts";
import type { Player } from "./player.ts";

const CLOSEST = 160;
/** This much of the board always stays in view, in CSS pixels. */
const FOOTHOLD = 48;

/** The point in the middle of the board's view, and the width of a square in CSS pixels. */
export type View = [row: number, column: number, scale: number];

/** The board's camera: directed by the film until the user takes it. */
export class CameraControl {
  readonly viewport = signal<Viewport>({ width: 0, height: 0, ratio: 1, isLabelled: true });
  /** A view becomes a camera only in a viewport, which may not have been measured yet. */
  readonly #taken = signal<Camera | View | undefined>(undefined);
  readonly isTaken = computed(() => this.#taken.value !== undefined);
  readonly now = computed((): Camera => {
    const { shown, frame, activity } = this.player;
    const isDirected = !activity.value?.picture;
    const focus = () =>
      isDirected && frame.value ? shown.value?.view.focus?.(frame.value) : undefined;
    const taken = this.#taken.value;
    if (!Array.isArray(taken)) return taken ?? framing(this.#size, this.viewport.value, focus);
    const [row, column, scale] = taken;
    const viewport = this.viewport.value;
    return centred(this.#size, viewport, { row, column }, clamp(scale, ...this.scaleLimits));
  });

  constructor(private readonly player: Player) {}

  get #size(): Size {
    return this.player.shown.value?.film.size ?? { rows: 1, columns: 1 };
  }

  get scaleLimits(): [number, number] {
    return [fitted(this.#size, this.viewport.value).scale / 2, CLOSEST];
  }

  get takenView(): View | undefined {
    const { x, y, scale } = this.now.value;
    const { left, top, width, height } = roomOf(this.viewport.value, this.#size);
    const middle = (edge: number, room: number) => (room / 2 - edge) / scale - 0.5;
    return this.isTaken.value
      ? [middle(y - top, height), middle(x - left, width), scale]
      : undefined;
  }

  takeView(view: View) {
    this.#taken.value = view;
  }

  fit() {
    this.#taken.value = undefined;
  }

  /** The nearest camera that has not lost the board. */
  tethered({ x, y, scale }: Camera): Camera {
    const { width, height } = this.viewport.value;
    return {
      x: clamp(x, FOOTHOLD - this.#size.columns * scale, width - FOOTHOLD),
      y: clamp(y, FOOTHOLD - this.#size.rows * scale, height - FOOTHOLD),
      scale,
    };
  }

  take(wanted: Camera) {
    this.#taken.value = this.tethered(wanted);
  }

  zoomBy(factor: number) {
    const [now, { width, height }] = [this.now.value, this.viewport.value];
    const scale = clamp(now.scale * factor, ...this.scaleLimits);
    const about = (edge: number, middle: number) => middle + ((edge - middle) * scale) / now.scale;
    this.take({ x: about(now.x, width / 2), y: about(now.y, height / 2), scale });
  }

  /** Pans, if it has to, so that a square shows. */
  reveal(square: number) {
    const { x, y, scale } = this.now.value;
    const { left, top, width, height } = roomOf(this.viewport.value, this.#size);
    const { row, column } = pointOf(square, this.#size.columns);
    const shows = (at: number, room: number) => at >= 0 && at + scale <= room;
    const isInView =
      shows(x + column * scale - left, width) && shows(y + row * scale - top, height);
    if (!isInView) this.#centre(square, scale);
  }

  /** Moves in on a square if it is too small to see, and keeps it off the edges of the view. */
  follow(square: number) {
    const { scale } = this.now.value;
    if (this.isTaken.value) this.#centre(square, scale);
    else if (scale < SMALLEST_LEGIBLE && this.viewport.value.width > 0)
      this.#centre(square, FOLLOWING);
  }

  #centre(square: number, scale: number) {
    const { row, column } = pointOf(square, this.#size.columns);
    this.takeView([row, column, scale]);
  }
}
