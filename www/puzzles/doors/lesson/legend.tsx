import { useComputed } from "@preact/signals";
import { range } from "../../../base/maths.ts";
import { usePlayer } from "../../../player/ui/context.ts";
import { cssOf, turnColour } from "../../../scene/palette.ts";
import { Ramp } from "../../../widgets/ramp.tsx";
import { furthestTurns } from "../film/draw.ts";
import type { DoorFilm, DoorFrame } from "../film/film.ts";

const MOST_SWATCHES = 8;

export function Legend({ film }: { film: DoorFilm }) {
  const { camera, picture, answerGuard } = usePlayer();
  const { isWithheld } = answerGuard;
  const palette = camera.palette.value;
  const most = furthestTurns(film);
  const showsRegion = useComputed(
    () => (picture.value as Partial<DoorFrame>)?.moment?.kind === "state",
  );
  const ends = isWithheld.value ? ["fewer", "more"] : [0, most];
  return (
    <>
      <div>
        Turns needed<span class="roomy"> to stand here</span>:
      </div>
      {isWithheld.value || most > MOST_SWATCHES ? (
        <span>
          {ends[0]} <Ramp colours={palette.ramp} /> {ends[1]}
        </span>
      ) : (
        range(0, most + 1).map((turns) => (
          <span key={turns}>
            <i style={{ background: cssOf(turnColour(palette, turns, most)) }} /> {turns}
          </span>
        ))
      )}
      {film.trace.ending === "cutShort" && (
        <span>
          <i style={{ background: palette.floor }} /> not searched: the record ends
        </span>
      )}
      {showsRegion.value && (
        <span>
          <i class="region" /> this state’s region
        </span>
      )}
    </>
  );
}
