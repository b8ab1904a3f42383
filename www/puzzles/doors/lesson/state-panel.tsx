import { clamp, range } from "../../../base/maths.ts";
import { capitalised, numeral } from "../../../base/words.ts";
import { Board } from "../../../player/ui/board.tsx";
import { usePlayer } from "../../../player/ui/context.ts";
import { Panel } from "../../../widgets/panel.tsx";
import { stateOf } from "../diagram/chosen.ts";
import type { DoorFrame } from "../film/film.ts";
import { doorNames } from "../film/sentences.ts";
import { anglesIn } from "../film/states.ts";

/** The board, while the states have the stage. */
export function StatePanel({ frame }: { frame: DoorFrame }) {
  const overlay = usePlayer().overlay.value?.frame as DoorFrame | undefined;
  const state = stateOf(overlay ?? frame);
  const isPastTheRecord = (overlay ?? frame).walk && frame.trace.ending === "cutShort";
  const angles = anglesIn(frame.trace, state);
  const turned = range(0, angles.length).filter((door) => angles[door] % 2 !== 0);
  const { rows, columns } = frame.film.size;
  const layout =
    turned.length > 0
      ? `${capitalised(doorNames(turned))} ${turned.length > 1 ? "stand" : "stands"} turned.`
      : "The doors stand as the map has them.";
  return (
    <Panel title={isPastTheRecord ? "The route" : `State ${numeral(state + 1)}`}>
      <div class="small-board" style={{ aspectRatio: clamp(columns / rows, 1.3, 2.2) }}>
        <Board />
      </div>
      <p class="hint">{isPastTheRecord ? "It leads to a state that is not shown." : layout}</p>
    </Panel>
  );
}
