import { usePlayer } from "../../../player/ui/context.ts";
import { Ramp } from "../../../widgets/ramp.tsx";
import { TreasureFilm } from "../film.ts";

export function Legend() {
  const { environment, comparison } = usePlayer();
  const { ramp, walker, finished } = environment.palette.value;
  const other = comparison.film.value;
  return (
    <>
      <span>
        <Ramp colours={ramp} /> order of visit
      </span>
      <span>
        <i class="line" style={{ background: walker, height: "5px" }} /> call stack
        {other instanceof TreasureFilm && other.hasQueue ? " or queue" : ""}
      </span>
      <span>
        <i class="line" style={{ background: finished }} /> finished
      </span>
    </>
  );
}
