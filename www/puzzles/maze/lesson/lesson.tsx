import { useSignal } from "@preact/signals";
import { USUAL_ORDER } from "#codes";
import { useLessonFrame, usePlayer } from "../../../player/ui/context.ts";
import { Algorithm, Waiting } from "../../../player/ui/notes.tsx";
import { CallStack } from "../../../visits/call-stack.tsx";
import { nameOf } from "../../../visits/film.ts";
import { layerOf } from "../../../visits/nodes.ts";
import { Segments } from "../../../widgets/controls.tsx";
import { MazeFilm } from "../film/film.ts";
import { layerInWords } from "../film/words.ts";
import { Estimate } from "./estimate.tsx";
import { notes } from "./notes.ts";

export function Lesson({ film }: { film: MazeFilm }) {
  const other = usePlayer().comparison.film.value;
  const films = other instanceof MazeFilm ? [film, other] : [film];
  const side = useSignal(0);
  const choose = (chosen: number) => {
    side.value = chosen;
  };
  const names = [...films.map(({ trace }) => nameOf(trace.strategy)).entries()];
  return (
    <>
      {other && (
        <Segments label="Whose lesson" value={side.value} options={names} onChoose={choose} />
      )}
      <Search film={films[side.value] ?? film} />
    </>
  );
}

function Search({ film }: { film: MazeFilm }) {
  const player = usePlayer();
  const { isRushing, clock } = player;
  const { trace } = film;
  const layerOfCall = (state: number) => layerInWords(film, layerOf(trace, state));
  const frame = useLessonFrame(film);
  const { waiting, ...algorithm } = notes(frame, isRushing.value);
  const isOwn = film === player.film.value;
  return (
    <>
      <Algorithm {...algorithm} />
      {film.hasQueue ? (
        <Waiting list={waiting} />
      ) : (
        <CallStack
          frame={frame}
          order={USUAL_ORDER}
          describe={trace.layered ? layerOfCall : undefined}
          onChoose={(step) => clock.show(step)}
        />
      )}
      {trace.nodes.h && isOwn && <Estimate />}
    </>
  );
}
