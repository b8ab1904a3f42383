import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Film, FrameOf } from "../film.ts";
import type { Player } from "../player.ts";

export const PlayerContext = createContext<Player | undefined>(undefined);

export function usePlayer(): Player {
  const player = useContext(PlayerContext);
  if (!player) throw new Error("This component has to stand inside a PlayerContext.");
  return player;
}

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
