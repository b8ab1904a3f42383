import { useComputed } from "@preact/signals";
import type { Route } from "#core";
import type { DoorFilm } from "../../playback/door-film.ts";
import { marksUpTo } from "../../playback/film.ts";
import { Icon } from "../icon.tsx";
import { clock, liveFilm } from "../session.ts";
import { placeOf, rotationOf } from "../words.ts";
import { CopyButton } from "./copy-button.tsx";
import { LongList } from "./long-list.tsx";

export function RouteList({ film }: { film: DoorFilm }) {
  const { route, maze } = film.trace;
  const begun = useComputed(() =>
    liveFilm.value ? marksUpTo(liveFilm.value, Math.ceil(clock.time.value.position)) : 0,
  );
  const hasPushes = route !== null && film.markCount > 0;
  const row = ({ pushes }: Route, push: number) => (
    <button
      type="button"
      class={`row ${push < begun.value ? "" : "ahead"}`}
      aria-current={push === begun.value - 1 ? "step" : undefined}
      aria-label={lineOf(film, push)}
      onClick={() => clock.show(film.markAt(push))}
    >
      <span class={push < 99 ? "diamond" : "diamond long"}>{push + 1}</span>
      Door {pushes.door[push] + 1}
      <Icon name={pushes.spin[push] > 0 ? "clockwise" : "counter-clockwise"} />
      <span class="where">{placeOf(pushes.to[push], maze.columns)}</span>
    </button>
  );
  const text = async () =>
    Array.from({ length: film.markCount }, (_, push) => `${lineOf(film, push)}\n`).join("");
  return (
    <section class="panel">
      <div class="heading-row">
        <h2>Route</h2>
        {hasPushes && <CopyButton what="the route" text={text} />}
      </div>
      {hasPushes ? (
        <LongList
          label="Pushes"
          count={film.markCount}
          rowHeight={34}
          current={begun.value - 1}
          row={(push) => row(route, push)}
        />
      ) : (
        <p class="hint">
          {route ? "The walker reaches E without pushing a door." : "There is no route to show."}
        </p>
      )}
    </section>
  );
}

function lineOf({ trace: { route, maze } }: DoorFilm, push: number): string {
  if (!route) return "";
  const { door, spin, to } = route.pushes;
  return `${push + 1}. Door ${door[push] + 1} ${rotationOf(spin[push])}, at ${placeOf(to[push], maze.columns)}`;
}
