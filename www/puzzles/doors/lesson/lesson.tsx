import { useLessonFrame, usePlayer } from "../../../player/ui/context.ts";
import { Waiting } from "../../../player/ui/notes.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import { PseudoCode } from "../../../widgets/pseudo-code.tsx";
import type { DoorFilm } from "../film/film.ts";
import { notes } from "./notes.ts";
import { RouteList } from "./route-list.tsx";
import { StatePanel } from "./state-panel.tsx";
import { Why } from "./why.tsx";

export function Lesson({ film }: { film: DoorFilm }) {
  const { diagram } = usePlayer();
  const frame = useLessonFrame(film);
  const { code, line, waiting } = notes(frame);
  return (
    <>
      {diagram.value && <StatePanel frame={frame} />}
      <Panel title="The algorithm">
        <PseudoCode lines={code} lit={line} />
        <p class="hint extra">
          Walking into the side of a wing pushes its door a quarter turn. A state is how all the
          doors stand, together with its region: the squares that the walker then reaches without a
          push.
        </p>
      </Panel>
      <Waiting list={waiting} rowsWanted={5} />
      {!diagram.value && <RouteList frame={frame} />}
      {!diagram.value && <Why film={film} />}
    </>
  );
}
