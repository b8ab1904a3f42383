import { useComputed } from "@preact/signals";
import { mode } from "../../../app/modes/mode.ts";
import { film, hidesAnswer } from "../../../app/session.ts";
import { isWithheld } from "../../../player/answer-visibility.ts";
import { otherFilm } from "../../../player/comparison.ts";
import { palette } from "../../../player/environment.ts";
import { picture } from "../../../player/picture.ts";
import { cssOf, turnColour } from "../../../scene/palette.ts";
import { furthestTurns } from "../draw.ts";
import type { DoorFilm } from "../film.ts";

const MOST_SWATCHES = 8;

export function Legend() {
  const shown = film.value;
  const { walker, finished } = palette.value;
  if (mode.value.picture && hidesAnswer.value) return null;
  return (
    <div class="legend">
      {shown?.puzzle === "doors" ? (
        <DoorLegend film={shown} />
      ) : (
        <>
          <span>
            <Ramp /> order of visit
          </span>
          <span>
            <i class="line" style={{ background: walker, height: "5px" }} /> call stack
            {otherFilm.value?.hasQueue ? " or queue" : ""}
          </span>
          <span>
            <i class="line" style={{ background: finished }} /> finished
          </span>
        </>
      )}
    </div>
  );
}

function Ramp() {
  return (
    <i
      class="ramp"
      style={{ background: `linear-gradient(90deg, ${palette.value.ramp.join()})` }}
    />
  );
}

function DoorLegend({ film }: { film: DoorFilm }) {
  const most = furthestTurns(film);
  const showsRegion = useComputed(
    () => picture.value?.puzzle === "doors" && picture.value.moment.kind === "state",
  );
  return (
    <>
      <div>
        Turns needed<span class="roomy"> to stand here</span>:
      </div>
      {isWithheld.value ? (
        <span>
          fewer <Ramp /> more
        </span>
      ) : most > MOST_SWATCHES ? (
        <span>
          0 <Ramp /> {most}
        </span>
      ) : (
        Array.from({ length: most + 1 }, (_, turns) => (
          <span key={turns}>
            <i style={{ background: cssOf(turnColour(palette.value, turns, most)) }} /> {turns}
          </span>
        ))
      )}
      {film.trace.ending === "cutShort" && (
        <span>
          <i style={{ background: palette.value.floor }} /> not searched: the record ends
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
