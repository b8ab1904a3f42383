import type { ComponentChildren } from "preact";
import type { Sentence } from "../base/words.ts";
import type { Focus, Viewport } from "../scene/framing.ts";
import type { Palette } from "../scene/palette.ts";
import type { Context, Surface } from "../scene/surface.ts";
import type { Film, Frame, FrameOf } from "./film.ts";
import type { Player } from "./player.ts";

export interface Diagram<F extends Film = Film> {
  View(props: { film: F }): ComponentChildren;
  /** Makes what draws the diagram of each frame, as an export wants it. */
  painter(
    context: Context,
    viewport: Viewport,
    palette: Palette,
  ): { draw(frame: FrameOf<F>, isWithheld: boolean): void };
}

/** All that the page knows of a puzzle. A view is only ever handed its own films and frames. */
export interface PuzzleView<F extends Film = Film> {
  name: string;
  /** What it asks, in one line, and the same in a few words. */
  question: string;
  motto: string;
  /** The name of the example to start from. */
  firstExample: string;
  help: { rules: string; guide: string; symbols: string[][]; credit?: string };
  /** The symbols that the editor colours, and the other letters that a map can hold. */
  symbols: { places: string; things: string; plain?: string };
  /** Whether Try it is offered. */
  isGame: boolean;
  answerText(answer: number): string;
  /** A word beside the answer. */
  aside(film: F): string;

  /** A fine film has a step of its own for each test that the search makes. */
  film(trace: F["trace"], isFine: boolean): F;
  draw(surface: Surface, frame: FrameOf<F>): void;
  describe(frame: FrameOf<F>, isRushing: boolean): Sentence;
  /** What the search knows of a square at this moment. */
  describeSquare(frame: FrameOf<F>, square: number): string;
  /** What the sentence speaks of. */
  focus(frame: FrameOf<F>, isRushing: boolean): Focus;
  /** Shows the way to a square, unless the frame that reaches it does. */
  showWay?(player: Player, frame: FrameOf<F>, square: number, signal: AbortSignal): void;
  /** Another search of the same map, as far along as this frame's. */
  sameMoment?(frame: FrameOf<F>, other: F): Frame;

  /** Another view of the search, which is fetched after the first picture. */
  diagram?: { name: string; load(): Promise<Diagram<F>> };
  Legend(props: { film: F }): ComponentChildren;
  Lesson(props: { film: F }): ComponentChildren;
}
