import { useMemo } from "preact/hooks";
import { requiredContext } from "../../widgets/context.ts";
import type { Film, FrameOf } from "../film.ts";
import type { Player } from "../player.ts";

export const [PlayerProvider, usePlayer] = requiredContext<Player>("player");

/** The frame that the lesson explains. It stands still within a step. */
export function useLessonFrame<F extends Film>(film: F): FrameOf<F> {
  const { lessonStep, answerGuard } = usePlayer();
  const position = Math.min(lessonStep.now.value, film.length);
  const frameOf = () => answerGuard.frameOf(film, { position, closeUp: true });
  return useMemo(frameOf, [film, position, answerGuard.isHidden.value]);
}
