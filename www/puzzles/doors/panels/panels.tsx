import { useFetched, usePlayer } from "../../../player/ui/context.ts";
import { Fold } from "../../../player/ui/fold.tsx";
import type { DoorFilm } from "../film.ts";
import { RouteList } from "./route-list.tsx";

export const loadLesson = () => import("./lesson.ts");

export function Panels({ film }: { film: DoorFilm }) {
  const { isWithheld } = usePlayer();
  const lesson = useFetched(loadLesson);
  return (
    <>
      <RouteList film={film} />
      <Fold name="States, by turns">{lesson && <lesson.States film={film} />}</Fold>
      <Fold name="The algorithm">{lesson && <lesson.Algorithm film={film} />}</Fold>
      <Fold name={isWithheld.value ? "Why" : film.trace.route ? "Why not fewer" : "Why not"}>
        {lesson && <lesson.Why film={film} />}
      </Fold>
    </>
  );
}
