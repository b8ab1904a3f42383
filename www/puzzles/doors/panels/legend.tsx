import { useComputed } from "@preact/signals";
import { usePlayer } from "../../../player/ui/context.ts";
import { cssOf, turnColour } from "../../../scene/palette.ts";
import { Ramp } from "../../../widgets/ramp.tsx";
import { furthestTurns } from "../draw.ts";
import type { DoorFilm, DoorFrame } from "../film.ts";

const MOST_SWATCHES = 8;

export function Legend({ film }: { film: DoorFilm }) {
  const { environment, picture, isWithheld } = usePlayer();
  const [palette, most] = [environment.palette.value, furthestTurns(film)];
  const showsRegion = useComputed(
    () => (picture.value as Partial<DoorFrame>)?.moment?.kind === "state",
  );
  return (
    <>
      <div>
        Turns needed<span class="roomy"> to stand here</span>:
      </div>
      {isWithheld.value ? (
        <span>
          fewer <Ramp colours={palette.ramp} /> more
        </span>
      ) : most > MOST_SWATCHES ? (
        <span>
          0 <Ramp colours={palette.ramp} /> {most}
        </span>
      ) : (
        Array.from({ length: most + 1 }, (_, turns) => (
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
