// What both puzzles' boards have: an edge, grid lines, and numbered rows and columns.

import type { Stage } from "./stage.ts";

const GRID_FROM_SCALE = 9;

function outline(stage: Stage, grow: number) {
  const [x, y] = [stage.x(0) - grow, stage.y(0) - grow];
  const size = [stage.x(stage.columns) + grow - x, stage.y(stage.rows) + grow - y] as const;
  stage.context.beginPath();
  stage.context.roundRect(x, y, ...size, Math.min(0.15 * stage.unit, 8 * stage.ratio) + grow);
}

/** Rounds the board's corners by painting over them, which is far cheaper than clipping. */
export function drawEdge(stage: Stage) {
  const { palette, context } = stage;
  const width = Math.max(1, Math.round((stage.scale < 9 ? 1 : 2) * stage.ratio));
  outline(stage, width + 2 * stage.ratio);
  stage.stroke(palette.background, 4 * stage.ratio);
  outline(stage, width / 2);
  context.lineJoin = "round";
  stage.stroke(palette.edge, width);
}

/** Lines between the squares that are no walls. */
export function drawGrid(stage: Stage, isWall: (square: number) => boolean) {
  if (stage.scale < GRID_FROM_SCALE || stage.isSketch) return;
  const { context, columns, seen } = stage;
  const width = Math.max(1, Math.floor(stage.ratio));
  context.fillStyle = stage.palette.grid;
  const forEachRun = (
    first: number,
    end: number,
    isOpen: (at: number) => boolean,
    draw: (from: number, to: number) => void,
  ) => {
    for (let from = first, to = first; from < end; from = ++to) {
      while (to < end && isOpen(to)) to++;
      if (to > from) draw(from, to);
    }
  };
  for (let row = Math.max(1, seen.firstRow); row < seen.endRow; row++) {
    const isOpen = (column: number) =>
      !isWall(row * columns + column) && !isWall((row - 1) * columns + column);
    forEachRun(seen.firstColumn, seen.endColumn, isOpen, (from, to) =>
      context.fillRect(stage.x(from), stage.y(row), stage.x(to) - stage.x(from), width),
    );
  }
  for (let column = Math.max(1, seen.firstColumn); column < seen.endColumn; column++) {
    const isOpen = (row: number) =>
      !isWall(row * columns + column) && !isWall(row * columns + column - 1);
    forEachRun(seen.firstRow, seen.endRow, isOpen, (from, to) =>
      context.fillRect(stage.x(column), stage.y(from), width, stage.y(to) - stage.y(from)),
    );
  }
}

/** Numbers beside the board, which stay at the window's edge when the board slides under it. */
export function drawLabels(stage: Stage) {
  const { ratio, scale, seen, window, palette } = stage;
  const numbers = (first: number, end: number, room: number) => {
    const steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
    const every = steps.find((step) => step * scale >= room) ?? 2000;
    const shown =
      first === 0 && every * scale >= room * (every / (every - 1 || 1)) && every > 1 ? [1] : [];
    for (let n = Math.ceil((first + 1) / every) * every; n <= end; n += every) shown.push(n);
    return shown;
  };

  const write = stage.font(11 * ratio, 450, palette.label);
  const y = Math.max(stage.top, window.top) - 11 * ratio;
  for (const column of numbers(
    seen.firstColumn,
    seen.endColumn,
    12 + 7 * `${seen.endColumn}`.length,
  )) {
    const { x } = stage.spotAt({ row: 0, column: column - 1 });
    if (x >= window.left && x < window.right - 4 * ratio * `${column}`.length)
      write(column, { x, y });
  }
  const writeRow = stage.font(11 * ratio, 450, palette.label, "right");
  const x = Math.max(stage.left, window.left) - 8 * ratio;
  for (const row of numbers(seen.firstRow, seen.endRow, 18)) {
    const { y } = stage.spotAt({ row: row - 1, column: 0 });
    if (y >= window.top && y < window.bottom - 5 * ratio) writeRow(row, { x, y });
  }
}

/** Small numbers in the corners of large squares. */
export function drawNotes(
  stage: Stage,
  longest: number,
  noteOf: (square: number) => number | undefined,
) {
  const size = Math.min(12, Math.max(9, stage.scale / 5));
  if (stage.scale < Math.max(26, 2 * (0.62 * size * `${longest}`.length) - 4)) return;
  const write = stage.font(size * stage.ratio, 500, stage.palette.note, "left");
  const inset = stage.length(0.06, 2);
  stage.forEachSeen((square, row, column) => {
    const note = noteOf(square);
    const spot = { x: stage.x(column) + inset, y: stage.y(row) + inset + 0.5 * size * stage.ratio };
    if (note !== undefined) write(note, spot);
  });
}

/** A frame around one square. */
export function drawCursor(stage: Stage, square: number, colour = stage.palette.ink) {
  const { x, y } = stage.spotOf(square);
  const half = stage.length(0.5, 5) - stage.ratio;
  stage.context.beginPath();
  stage.context.roundRect(x - half, y - half, 2 * half, 2 * half, 0.15 * half);
  stage.stroke(stage.palette.halo, 4 * stage.ratio);
  stage.stroke(colour, 2 * stage.ratio);
}

export function drawWet(stage: Stage, squares: number[]) {
  const side = stage.length(1, 1);
  stage.context.fillStyle = `${stage.palette.finished}88`;
  for (const square of squares) {
    const { x, y } = stage.spotOf(square);
    stage.context.fillRect(x - side / 2, y - side / 2, side, side);
  }
}
