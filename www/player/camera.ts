import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { pointOf, type Size } from "../base/grid.ts";
import { clamp } from "../base/maths.ts";
import {
  type Camera,
  centred,
  type Focus,
  fitted,
  framing,
  roomOf,
  type View,
  type Viewport,
  viewOf,
} from "../scene/framing.ts";
import { DISTANT_BELOW, fromAfar, type Palette } from "../scene/palette.ts";
import type { Activity } from "./activity.ts";
import type { Frame } from "./film.ts";
import type { Shown } from "./puzzle-view.ts";

/** What the camera follows. */
interface Stage {
  shown: ReadonlySignal<Shown | undefined>;
  picture: ReadonlySignal<Frame | undefined>;
  activity: ReadonlySignal<Activity | undefined>;
  isRushing: ReadonlySignal<boolean>;
  palette: ReadonlySignal<Palette>;
  /** This counts the times that the user has played, stepped or gone somewhere. */
  cues: ReadonlySignal<number>;
}

/** These two are sizes of a square, in CSS pixels. */
const LARGE_SQUARE = 36;
const CLOSEST = 160;
/** This much of the board always stays in view, in CSS pixels. */
const LEAST_IN_VIEW = 48;

/**
 * Keeps in sight what the current sentence is about. If the user pans or zooms, their view stays
 * until they play, step or seek.
 */
export class CameraControl {
  readonly viewport = signal<Viewport>({ width: 0, height: 0, ratio: 1, isLabelled: true });
  readonly #chosen = signal<{ view: View; cue: number } | undefined>(undefined);
  readonly now = computed(() => this.on(this.stage.picture.value));
  readonly #whole = computed(() => fitted(this.#size, this.viewport.value));
  readonly isFitted = computed(() => {
    const now = this.now.value;
    const whole = this.#whole.value;
    return now.scale === whole.scale && Math.hypot(now.x - whole.x, now.y - whole.y) < 1;
  });
  /** True if the whole board shows, and is so large that nobody would zoom in. */
  readonly isLargeEnough = computed(
    () => this.isFitted.value && this.#whole.value.scale >= LARGE_SQUARE,
  );
  readonly #isDistant = computed(() => this.now.value.scale < DISTANT_BELOW);
  /** The board's colours at this zoom. */
  readonly palette = computed(() => {
    const palette = this.stage.palette.value;
    return this.#isDistant.value ? fromAfar(palette) : palette;
  });

  constructor(private readonly stage: Stage) {}

  get #size(): Size {
    return this.stage.shown.value?.film.size ?? { rows: 1, columns: 1 };
  }

  get scaleLimits(): [number, number] {
    const { scale } = this.#whole.value;
    return [scale / 2, Math.max(CLOSEST, 2 * scale)];
  }

  get view(): View {
    return viewOf(this.now.value, this.#size, this.viewport.value);
  }

  /** The current view, if the user has panned or zoomed. */
  get chosenView(): View | undefined {
    return this.#chosen.value && this.view;
  }

  focusOf(frame: Frame | undefined): Focus | undefined {
    const { shown, activity, isRushing } = this.stage;
    if (!frame || activity.value?.isStill) return undefined;
    return shown.value?.view.focus(frame, isRushing.value);
  }

  /** The camera for a frame of either board. */
  on(frame: Frame | undefined): Camera {
    const size = this.#size;
    const viewport = this.viewport.value;
    const chosen = this.#chosen.value;
    if (!chosen) return framing(size, viewport, () => this.focusOf(frame));
    const [row, column, scale] = chosen.view;
    const view: View = [row, column, clamp(scale, ...this.scaleLimits)];
    const wins = chosen.cue === this.stage.cues.value;
    return this.keptInView(
      framing(size, viewport, () => (wins ? undefined : this.focusOf(frame)), view),
    );
  }

  /** Forgets the user's view. */
  release() {
    this.#chosen.value = undefined;
  }

  fit() {
    this.release();
    if (!this.isFitted.value) this.take(this.#whole.value);
  }

  /** The nearest camera that still shows a part of the board. */
  keptInView({ x, y, scale }: Camera): Camera {
    const { width, height } = this.viewport.value;
    return {
      x: clamp(x, LEAST_IN_VIEW - this.#size.columns * scale, width - LEAST_IN_VIEW),
      y: clamp(y, LEAST_IN_VIEW - this.#size.rows * scale, height - LEAST_IN_VIEW),
      scale,
    };
  }

  take(camera: Camera) {
    this.choose(viewOf(this.keptInView(camera), this.#size, this.viewport.value));
  }

  choose(view: View) {
    this.#chosen.value = { view, cue: this.stage.cues.peek() };
  }

  /** Zooms toward the focus, or else about the middle. */
  zoomBy(factor: number) {
    const size = this.#size;
    const viewport = this.viewport.value;
    const now = this.now.value;
    const [row, column] = viewOf(now, size, viewport);
    const centre = this.focusOf(this.stage.picture.value)?.area?.centre ?? { row, column };
    this.take(centred(size, viewport, centre, clamp(now.scale * factor, ...this.scaleLimits)));
  }

  /** Pans, if it has to, so that a square shows. */
  reveal(square: number) {
    const size = this.#size;
    const viewport = this.viewport.value;
    const { x, y, scale } = this.now.value;
    const { left, top, width, height } = roomOf(viewport, size);
    const point = pointOf(square, size.columns);
    const shows = (at: number, room: number) => at >= 0 && at + scale <= room;
    const isInView =
      shows(x + point.column * scale - left, width) && shows(y + point.row * scale - top, height);
    if (!isInView) this.take(centred(size, viewport, point, scale));
  }
}
