// The middle of the page: the board, or a word on why there is none.

import type { ComponentChildren } from "preact";
import { applyFix, moveCursorTo } from "../../app/editor/editor.ts";
import { COLLAPSED_EXAMPLE } from "../../app/layout/problems.tsx";
import {
  cancel,
  diagnostics,
  film,
  isSolving,
  liveFilm,
  progress,
  result,
  solveAgain,
  source,
} from "../../app/session.ts";
import { counted } from "../../base/words.ts";
import { Legend } from "../../puzzles/doors/panels/legend.tsx";
import { described, EXERCISE, otherFilm, variation } from "../comparison.ts";
import { Board, OtherBoard } from "./board.tsx";
import { ZoomButtons } from "./zoom-buttons.tsx";

export function BoardPane() {
  const isLive = liveFilm.value !== undefined && progress.value === undefined;
  return (
    <div class={`board-pane ${isLive ? "" : "dormant"} ${isSolving.value ? "stale" : ""}`}>
      <Boards />
      <div class="under-board">
        {film.value && <Legend />}
        {film.value && <ZoomButtons />}
      </div>
      {!isLive && <StatusCard />}
    </div>
  );
}

function Boards() {
  const other = otherFilm.value?.trace;
  return (
    <div class={`boards ${other && other.columns > 1.6 * other.rows ? "stacked" : ""}`}>
      <figure>
        {other && (
          <figcaption>
            <b>The exercise</b> {described(EXERCISE)}
          </figcaption>
        )}
        <Board />
      </figure>
      {other && (
        <figure>
          <figcaption class="other">
            <b>What if</b> {described(variation.value)}
          </figcaption>
          <OtherBoard />
        </figure>
      )}
    </div>
  );
}

function StatusCard() {
  const outcome = result.value;
  if (isSolving.value && (progress.value || !outcome)) {
    const news = progress.value;
    return (
      <Card title="Searching…" action={["Cancel", cancel]}>
        {news &&
          `${counted(news.states, "state")} so far. It takes at least ${counted(news.atLeast, "turn")}.`}
      </Card>
    );
  }
  switch (outcome?.kind) {
    case "cancelled":
      return <Card title="The search was cancelled" action={["Search again", solveAgain]} />;
    case "crashed":
      return (
        <Card isAlert title="The solver crashed" action={["Try again", solveAgain]}>
          That is a bug in mazetrace, and your map is safe. The solver has been restarted. (
          {outcome.reason})
        </Card>
      );
    case "turnedAway": {
      return (
        <Card
          isAlert
          title={`${outcome.name} was not opened`}
          action={["Back to the map", solveAgain]}
        >
          {outcome.reason}
        </Card>
      );
    }
    default:
      return <Broken />;
  }
}

function Broken() {
  const errors = diagnostics.value.filter(({ severity }) => severity === "error");
  const { fix } = errors.find(({ code }) => code === COLLAPSED_EXAMPLE) ?? {};
  if (fix) {
    return (
      <Card
        title="A web page collapsed this map’s spaces"
        action={[fix.label, () => applyFix(fix, "replaced")]}
      >
        Every space is a square, so this copy cannot be solved. The gallery has the original.
      </Card>
    );
  }
  if (!source.value.text.trim() || result.value?.kind !== "done") {
    return (
      <Card title="Paste a map">
        Paste it anywhere on this page, drop a file, or pick an example at the top.
      </Card>
    );
  }
  return (
    <Card
      title={`This map has ${errors.length > 1 ? `${errors.length} problems` : "a problem"}`}
      action={["Show me where", () => moveCursorTo(errors[0])]}
    >
      {errors.length > 1 ? "Each" : "It"} is underlined in the text, and explained below it.
    </Card>
  );
}

interface CardProps {
  title: string;
  action?: [string, () => void];
  isAlert?: boolean;
  children?: ComponentChildren;
}

function Card({ title, action, isAlert, children }: CardProps) {
  return (
    <div class="card" role={isAlert ? "alert" : undefined}>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action && (
        <button type="button" class="primary" onClick={action[1]}>
          {action[0]}
        </button>
      )}
    </div>
  );
}
