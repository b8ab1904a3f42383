import { usePlayer } from "../../../player/ui/context.ts";
import { Fold } from "../../../player/ui/fold.tsx";
import type { DoorFilm } from "../film.ts";
import { Algorithm } from "./algorithm.tsx";
import { RouteList } from "./route-list.tsx";
import { States } from "./states.tsx";
import { Why } from "./why.tsx";

export function Panels({ film }: { film: DoorFilm }) {
  const { isWithheld } = usePlayer();
  return (
    <>
      <RouteList film={film} />
      <Fold name="States, by turns">
        <States film={film} />
      </Fold>
      <Fold name="The algorithm">
        <Algorithm film={film} />
      </Fold>
      <Fold name={isWithheld.value ? "Why" : film.trace.route ? "Why not fewer" : "Why not"}>
        <Why film={film} />
      </Fold>
    </>
  );
}
