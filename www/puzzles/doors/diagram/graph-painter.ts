import { pointOf } from "../../../base/grid.ts";
import { counted, numeral } from "../../../base/words.ts";
import { Painter } from "../../../player/painter.ts";
import { centred, fitted, type Viewport } from "../../../scene/framing.ts";
import type { Palette } from "../../../scene/palette.ts";
import { type Context, FONT, offscreen } from "../../../scene/surface.ts";
import { drawDoors } from "../film/draw.ts";
import type { DoorFilm } from "../film/film.ts";
import { anglesIn, pushInto } from "../film/states.ts";
import { type Card, type Graph, LABEL } from "./graph.ts";

/** Below this a door cannot be made out, and a card shows only the part around the push. */
const LEAST_SCALE = 4;
const MOST_PICTURES = 400;

export class GraphPainter {
  readonly #pictures = new Map<string, OffscreenCanvas>();
  #film: DoorFilm | undefined;

  constructor(
    private readonly context: Context,
    private readonly viewport: Viewport,
    private readonly palette: Palette,
  ) {}

  draw(graph: Graph, scroll: number) {
    const { context, viewport, palette } = this;
    if (graph.frame.film !== this.#film || this.#pictures.size > MOST_PICTURES)
      this.#pictures.clear();
    this.#film = graph.frame.film;
    context.save();
    context.scale(viewport.ratio, viewport.ratio);
    context.fillStyle = palette.background;
    context.fillRect(0, 0, viewport.width, viewport.height);
    context.beginPath();
    context.rect(0, 0, viewport.width, viewport.height);
    context.clip();
    context.translate(-Math.round(scroll), 0);
    for (const column of graph.columnsAt(scroll)) {
      const { cards, omissions } = graph.column(column);
      const middle = graph.leftOf(column) + graph.card.width / 2;
      const parents = column > 0 ? graph.column(column - 1).cards : [];
      this.#write(counted(column, "turn"), middle, 12, palette.label, "center", 650);
      for (const { count, y } of omissions)
        this.#write(`${numeral(count)} more`, middle, y + 9, palette.ink, "center");
      for (const card of cards) if (card.state > 0) this.#drawEdge(graph, card, parents);
      for (const card of cards) this.#drawCard(graph, card);
    }
    context.restore();
  }

  /**
   * Draws the edge from a state's parent, if that is shown, with the number of the door that was
   * pushed.
   */
  #drawEdge(
    { frame: { trace }, card, route, line, stride }: Graph,
    { state, x, y }: Card,
    parents: Card[],
  ) {
    const { context, palette } = this;
    const parent = parents.find((each) => each.state === trace.states.parent[state]);
    const start = x - stride + card.width;
    const end = x - 14;
    const from = (parent?.y ?? y) + card.height / 2;
    const to = y + card.height / 2;
    const isOnRoute = route.includes(state);
    const isOnLine = line.includes(state);
    context.beginPath();
    context.moveTo(parent ? start : end - 18, from);
    if (parent) context.bezierCurveTo((start + end) / 2, from, start, to, end - 8, to);
    context.lineTo(x, to);
    context.strokeStyle = isOnRoute
      ? palette.route
      : isOnLine
        ? palette.current
        : `${palette.label}99`;
    context.lineWidth = isOnRoute ? 3.5 : isOnLine ? 2 : 1.2;
    context.stroke();

    const door = `${pushInto(trace, state).door + 1}`;
    const width = Math.max(19, 8 * door.length + 5);
    context.beginPath();
    context.roundRect(x - 5 - width, to - 9.5, width, 19, 9.5);
    context.fillStyle = palette.pivot;
    context.fill();
    this.#write(door, x - 5 - width / 2, to, palette.onMark, "center", 700);
  }

  #drawCard(graph: Graph, { state, x, y }: Card) {
    const { context, palette } = this;
    const { width, height } = graph.card;
    const isTried = state < graph.tried;
    const frame = (
      grow: number,
      below: number,
      colour: string,
      thickness: number,
      dashes: number[] = [],
    ) => {
      context.beginPath();
      context.roundRect(x - grow, y - grow, width + 2 * grow, height + below + 2 * grow, 3 + grow);
      Object.assign(context, { strokeStyle: colour, lineWidth: thickness });
      context.setLineDash(dashes);
      context.stroke();
      context.setLineDash([]);
    };
    context.globalAlpha = isTried || state === graph.chosen ? 1 : state < graph.known ? 0.7 : 0.4;
    context.drawImage(this.#pictureOf(graph, state), x, y, width, height);
    context.globalAlpha = 1;
    if (state === graph.chosen) frame(4, LABEL - 2, palette.current, 2.5);
    if (graph.route.includes(state)) frame(0, 0, palette.route, 3);
    else if (!isTried && state < graph.known) frame(1.5, 0, palette.label, 1.5, [4, 3]);
    else frame(0, 0, `${palette.label}66`, 1);

    const name = `State ${numeral(state + 1)}`;
    const baseline = y + height + 11;
    this.#write(name, x, baseline, isTried ? palette.ink : palette.label, "left", 650);
    if (!graph.showsLayouts) return;
    const angles = anglesIn(graph.frame.trace, state);
    const layout = Array.from(angles, (angle) => Math.abs(angle % 2)).join("");
    this.#write(layout, x + width, baseline, palette.label, "right");
  }

  /** One state's layout and region. */
  #pictureOf({ frame: { film, trace }, card }: Graph, state: number): OffscreenCanvas {
    const key = `${state} ${card.width}`;
    const known = this.#pictures.get(key);
    if (known) return known;
    const { maze } = trace;
    const viewport = { ...card, ratio: this.viewport.ratio, isLabelled: false };
    const focus = pointOf(state > 0 ? pushInto(trace, state).to : maze.start, maze.columns);
    const camera = centred(
      maze,
      viewport,
      focus,
      Math.max(fitted(maze, viewport).scale, LEAST_SCALE),
    );
    const frame = {
      ...film.stateFrame(state),
      ghost: undefined,
      flood: { settled: 0, end: 0, share: 0 },
    };
    const context = offscreen(card.width * viewport.ratio, card.height * viewport.ratio);
    const palette = { ...this.palette, background: this.palette.edge };
    new Painter(context).draw({ view: { draw: drawDoors }, frame, camera, viewport, palette });
    this.#pictures.set(key, context.canvas);
    return context.canvas;
  }

  #write(
    text: string,
    x: number,
    y: number,
    fillStyle: string,
    textAlign: CanvasTextAlign,
    weight = 450,
  ) {
    Object.assign(this.context, { font: `${weight} 13px ${FONT}`, fillStyle, textAlign });
    this.context.fillText(text, x, y + 4.5);
  }
}
