import type { ComponentChildren } from "preact";
import type { Measure, Route, Rules, Strategy } from "#core";
import type { Sentence } from "../base/words.ts";
import type { Variation } from "../core/jobs.ts";
import type { Focus, Viewport } from "../scene/framing.ts";
import type { Palette } from "../scene/palette.ts";
import type { Context, Surface } from "../scene/surface.ts";
import type { EndName, Film, Frame, FrameOf, Moment } from "./film.ts";
import type { LegendEntry, Notes } from "./notes.ts";
import type { RuleControl } from "./rule-control.ts";

export interface Diagram<F extends Film = Film> {
  name: string;
  View(props: { film: F }): ComponentChildren;
  /** Makes a painter that draws the diagram for an export. */
  painter(
    context: Context,
    viewport: Viewport,
    palette: Palette,
  ): { draw(frame: FrameOf<F>): void; legend(frame: FrameOf<F>): LegendEntry[] };
}

/** How a second search is shown beside a puzzle's own. */
export interface Comparing<F extends Film = Film> {
  /** The searches to choose from, by name. */
  offers(film: F): [string, Variation][];
  /** If the user may choose any order of directions, this is the search that it is used with. */
  reordered?: Variation;
  /** The other search, as far along as this frame's. */
  sameMoment(frame: FrameOf<F>, other: F): Frame;
  /** One sentence that speaks of both searches. */
  describe(frame: FrameOf<F>, other: FrameOf<F>, isRushing: boolean): Sentence;
  /** What stands above a board. Only the other search's has a variation. */
  title(frame: FrameOf<F>, variation?: Variation): Sentence;
}

/** The searches that the user may choose from. */
export interface Searches<F extends Film = Film> {
  /** Those that fit the film's map, by name. */
  all(film: F): [string, Variation][];
  /** The one that the film shows. */
  of(film: F): Strategy;
  /** The one that is run unless another is chosen. */
  usual(film: F): Strategy;
}

/** The start and the ends, where they can be moved without a change to the text. */
export interface Ends<F extends Film = Film> {
  of(film: F): { name: EndName; square: number }[];
  fitOn(film: F, square: number): boolean;
}

/** All that the page knows of a puzzle. A view is only ever handed its own films and frames. */
export interface PuzzleView<F extends Film = Film> {
  name: string;
  /** What the puzzle asks, in one line. `motto` says the same in a few words. */
  question(film: F | undefined): string;
  motto: string;
  /** The name of the example to start from. */
  firstExample: string;
  /** The examples that open with two searches side by side. */
  showcases?: Record<string, [own: Variation, other: Variation]>;
  help: { rules: string; guides: string[]; symbols: string[][]; credit?: string };
  /** The symbols that the editor colours, and the other letters that a map can hold. */
  symbols: { places: string; things: string; plain?: string };
  /** What Try it offers: to walk the map, and to predict its search square by square. */
  activities: ("try" | "predict")[];
  /** If this map cannot be written with one symbol for each square, this says why. */
  whyUnwritable?(film: F): string | undefined;
  answerText(answer: number, measure?: Measure | null): string;
  /** A few words to show beside the answer. */
  aside(film: F): string;

  /** A fine film has a step of its own for each test. `beside` is played on the same clock. */
  film(trace: F["trace"], isFine: boolean, beside?: F["trace"]): F;
  draw(surface: Surface, frame: FrameOf<F>): void;
  describe(frame: FrameOf<F>, isRushing: boolean): Sentence;
  /** What the search knows of a square at this moment. */
  describeSquare(frame: FrameOf<F>, square: number): string;
  /** The part of the board that the frame's sentence is about. */
  focus(frame: FrameOf<F>, isRushing: boolean): Focus;
  /**
   * A picture of the way to a square, for a puzzle whose frames do not show that. If the trace does
   * not hold the way either, `findRoute` asks the core.
   */
  wayTo?(
    frame: FrameOf<F>,
    square: number,
    findRoute: () => Promise<Route | undefined>,
  ): Promise<Moment | undefined>;

  searches?: Searches<F>;
  /** The rules that the user may set, and those that hold in a film. */
  rules?: { controls: RuleControl[]; of(film: F): Rules };
  comparing?: Comparing<F>;
  ends?: Ends<F>;
  /** Another view of the search. */
  diagram?: Diagram<F>;
  /** Small boards under the board, for a search whose states do not fit on one. */
  Layers?(props: { film: F }): ComponentChildren;
  /** What the board's colours mean. `scale` is the width of a square, in CSS pixels. */
  legend(frame: FrameOf<F>, palette: Palette, scale: number): LegendEntry[];
  notes(frame: FrameOf<F>, isRushing: boolean): Notes;
  /** The notes, with the puzzle's own panels and controls. */
  Lesson(props: { film: F }): ComponentChildren;
}

/** The map that is on the board: its film, and that of the search that it is compared with. */
export interface Shown {
  view: PuzzleView;
  film: Film;
  other?: Film;
}
