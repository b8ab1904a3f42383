import type { Route } from "#core";
import { placeOf } from "../../../base/words.ts";
import { marksUpTo } from "../../../player/film.ts";
import { useFrame, usePlayer } from "../../../player/ui/context.ts";
import { CopyButton } from "../../../widgets/copy-button.tsx";
import { Icon } from "../../../widgets/icon.tsx";
import { LongList } from "../../../widgets/long-list.tsx";
import type { DoorFilm } from "../film.ts";
import { doorNames, rotationOf } from "../sentences.ts";

export function RouteList({ film }: { film: DoorFilm }) {
  const { route, maze } = film.trace;
  const { clock, hidesAnswer, isWithheld } = usePlayer();
  const begun = useFrame(film, ({ step }) => marksUpTo(film, step)) ?? 0;
  const hasPushes = route !== null && film.markCount > 0 && !isWithheld.value;
  const doors = [...(route?.pushes.door ?? [])];
  const isRepeat = (push: number) => doors.indexOf(doors[push]) < push;
  const repeated = hidesAnswer.value ? [] : doors.filter((_, push) => isRepeat(push));
  const row = ({ pushes }: Route, push: number) => (
    <button
      type="button"
      class={`row ${push < begun ? "" : "ahead"}`}
      aria-current={push === begun - 1 ? "step" : undefined}
      aria-label={lineOf(film, push)}
      onClick={() => clock.show(film.markAt(push))}
    >
      <span class={push < 99 ? "diamond" : "diamond long"}>{push + 1}</span>
      Door {pushes.door[push] + 1}
      <Icon name={pushes.spin[push] > 0 ? "clockwise" : "counter-clockwise"} />
      {isRepeat(push) && <span class="again">again</span>}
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
          count={hidesAnswer.value ? begun : film.markCount}
          rowsShown={hidesAnswer.value ? 4.5 : Math.min(film.markCount, 8.5)}
          rowHeight={34}
          current={begun - 1}
          row={(push) => row(route, push)}
        />
      ) : (
        <p class="hint">
          {isWithheld.value
            ? "It appears as it is played."
            : route
              ? "The walker reaches E without pushing a door."
              : "There is no route to show."}
        </p>
      )}
      {repeated.length > 0 && (
        <p class="hint">The route turns {doorNames(repeated)} more than once.</p>
      )}
    </section>
  );
}

function lineOf({ trace: { route, maze } }: DoorFilm, push: number): string {
  if (!route) return "";
  const { door, spin, to } = route.pushes;
  return `${push + 1}. Door ${door[push] + 1} ${rotationOf(spin[push])}, at ${placeOf(to[push], maze.columns)}`;
}
