import { usePlayer } from "../../../player/ui/context.ts";
import { VisitFilm } from "../../../visits/film.ts";
import { Ramp } from "../../../widgets/ramp.tsx";

export function Legend() {
  const { camera, comparison } = usePlayer();
  const { ramp, walker, finished } = camera.palette.value;
  const other = comparison.film.value;
  return (
    <>
      <span>
        <Ramp colours={ramp} /> order of visit
      </span>
      <span>
        <i class="line" style={{ background: walker, height: "5px" }} /> call stack
        {other instanceof VisitFilm && other.hasQueue ? " or queue" : ""}
      </span>
      <span>
        <i class="line" style={{ background: finished }} /> finished
      </span>
    </>
  );
}
