import type { ComponentChildren } from "preact";
import type { Sentence } from "../base/words.ts";
import type { Focus } from "../scene/framing.ts";
import type { Surface } from "../scene/surface.ts";
import type { Film, Frame, FrameOf } from "./film.ts";
import type { Player } from "./player.ts";

/** All that the page knows of a puzzle. A view is only ever handed its own films and frames. */
export interface PuzzleView<F extends Film = Film> {
  name: string;
  help: { rules: string; symbols: string[][]; credit?: string };
  /** The symbols that the editor colours, and the other letters that a map can hold. */
  symbols: { places: string; things: string; plain?: string };
  /** Whether Try it is offered. */
  isGame: boolean;
  answerText(answer: number): string;
  /** A word beside the answer. */
  aside(film: F): string;
  /** What the map holds, as in "2 gems". */
  contents(film: F): string;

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

  /** Fetches what its panels leave until after the first picture. */
  prefetch(): Promise<unknown>;
  Legend(props: { film: F }): ComponentChildren;
  Panels(props: { film: F }): ComponentChildren;
}
