import { computed } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { requiredContext } from "../../widgets/context.ts";
import type { Film, FrameOf } from "../film.ts";
import type { Player } from "../player.ts";

export const [PlayerProvider, usePlayer] = requiredContext<Player>("player");

/** Something about a film's frame. The component is drawn again only when that changes. */
export function useFrame<F extends Film, T>(
  film: F,
  pick: (frame: FrameOf<F>) => T,
): T | undefined {
  const player = usePlayer();
  const picked = () => {
    const frame = player.frame.value;
    return frame?.film === film ? pick(frame as FrameOf<F>) : undefined;
  };
  return useMemo(() => computed(picked), [film]).value;
}

/** A part of the page that is fetched after the first picture, or again when a fold opens. */
export function useFetched<T>(load: () => Promise<T>): T | undefined {
  const { lateParts, openPanels } = usePlayer();
  const [part, setPart] = useState(() => lateParts.peek(load));
  useEffect(() => void lateParts.fetch(load).then(setPart), [lateParts, load, openPanels.value]);
  return part;
}
