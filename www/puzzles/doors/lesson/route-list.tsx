import type { Route } from "#core";
import { placeOf } from "../../../base/words.ts";
import { marksUpTo } from "../../../player/film.ts";
import { usePlayer } from "../../../player/ui/context.ts";
import { CopyButton } from "../../../widgets/copy-button.tsx";
import { Icon } from "../../../widgets/icon.tsx";
import { LongList } from "../../../widgets/long-list.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import type { DoorFilm, DoorFrame } from "../film/film.ts";
import { doorNames, rotationOf } from "../film/sentences.ts";

export function RouteList({ frame: { film, step, hidesAhead, isWithheld } }: { frame: DoorFrame }) {
  const { route, maze } = film.trace;
  const { clock } = usePlayer();
  const begun = marksUpTo(film, step);
  const hasPushes = route !== null && film.markCount > 0 && !isWithheld;
  const doors = [...(route?.pushes.door ?? [])];
  const isRepeat = (push: number) => doors.indexOf(doors[push]) < push;
  const repeated = hidesAhead ? [] : doors.filter((_, push) => isRepeat(push));
  const row = ({ pushes }: Route, push: number) => (
    <div
      class={`row ${push < begun ? "" : "ahead"}`}
      aria-current={push === begun - 1 ? "step" : undefined}
    >
      <span class="turn">{push + 1}</span> Door {pushes.door[push] + 1}
      <Icon name={pushes.spin[push] > 0 ? "clockwise" : "counter-clockwise"} />
      <span class="unseen"> {rotationOf(pushes.spin[push])} </span>
      {isRepeat(push) && <span class="again">again</span>}
      <span class="where">{placeOf(pushes.to[push], maze.columns)}</span>
    </div>
  );
  const text = async () =>
    Array.from({ length: film.markCount }, (_, push) => `${lineOf(film, push)}\n`).join("");
  return (
    <Panel
      title="Route"
      beside={hasPushes && <CopyButton what="the route" text={text} />}
      class={hasPushes ? "extra list" : "extra"}
    >
      {hasPushes ? (
        <LongList
          label="Pushes"
          count={hidesAhead ? begun : film.markCount}
          rowsWanted={Math.min(film.markCount, 12)}
          lineHeight={2.1}
          current={begun - 1}
          row={(push) => row(route, push)}
          onChoose={(push) => clock.show(film.markAt(push))}
        />
      ) : (
        <p class="hint">
          {isWithheld
            ? "The route appears here as it is played."
            : route
              ? "The walker reaches E without pushing a door."
              : "There is no route to show."}
        </p>
      )}
      {repeated.length > 0 && (
        <p class="hint">The route turns {doorNames(repeated)} more than once.</p>
      )}
    </Panel>
  );
}

function lineOf({ trace: { route, maze } }: DoorFilm, push: number): string {
  if (!route) return "";
  const { door, spin, to } = route.pushes;
  return `${push + 1}. Door ${door[push] + 1} ${rotationOf(spin[push])}, at ${placeOf(to[push], maze.columns)}`;
}
