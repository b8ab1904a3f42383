import { useSignal } from "@preact/signals";
import { USUAL_ORDER } from "#codes";
import { useLessonFrame, usePlayer } from "../../../player/ui/context.ts";
import { CallStack } from "../../../visits/call-stack.tsx";
import { VisitFilm } from "../../../visits/film.ts";
import { Checkbox, Segments } from "../../../widgets/controls.tsx";
import { Panel } from "../../../widgets/panel.tsx";
import { PseudoCode } from "../../../widgets/pseudo-code.tsx";
import { SIDES } from "../film/comparing.ts";
import { notes } from "./depth-first.ts";
import { OtherSearch } from "./other-search.tsx";
import { OutputList } from "./output-list.tsx";

export function Lesson({ film }: { film: VisitFilm }) {
  const compared = usePlayer().comparison.film;
  const other = compared.value instanceof VisitFilm ? compared.value : undefined;
  const side = useSignal(1);
  const choose = (chosen: number) => {
    side.value = chosen;
  };
  const sides = [...SIDES.entries()];
  return (
    <>
      {other && (
        <Segments label="Whose lesson" value={side.value} options={sides} onChoose={choose} />
      )}
      {other && side.value === 1 ? (
        <OtherSearch film={film} other={other} />
      ) : (
        <Exercise film={film} />
      )}
    </>
  );
}

function Exercise({ film }: { film: VisitFilm }) {
  const player = usePlayer();
  const isFine = player.isFine.value;
  const frame = useLessonFrame(film);
  const { code, line } = notes(frame, player.isRushing.value);
  const fine = (
    <Checkbox label="Step through each test" isOn={isFine} onSet={(isOn) => player.setFine(isOn)} />
  );
  return (
    <>
      <Panel title="The algorithm" beside={fine}>
        <PseudoCode lines={code} lit={line} />
      </Panel>
      <CallStack
        frame={frame}
        order={USUAL_ORDER}
        onChoose={(step) => player.clock.show(film.positionOf(step))}
      />
      <OutputList frame={frame} />
    </>
  );
}
