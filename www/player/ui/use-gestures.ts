import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { usePlayer } from "./context.ts";

const EVENTS = "wheel mousedown mousemove mouseup touchstart touchmove touchend touchcancel";

/** Zooming and panning are fetched after the first picture. What comes sooner is played to them. */
export function useGestures(ref: RefObject<HTMLCanvasElement | null>) {
  const player = usePlayer();
  useLayoutEffect(() => {
    const [canvas, early, holding] = [ref.current, [] as Event[], new AbortController()];
    const hold = (event: Event) => {
      // A drag may end anywhere.
      if (event.target === canvas || event.type === "mouseup") early.push(event);
      if (event.target === canvas && event.type === "wheel") event.preventDefault();
    };
    for (const type of EVENTS.split(" "))
      addEventListener(type, hold, { signal: holding.signal, passive: false });
    void player.lateParts
      .fetch(() => import("./gestures.ts"))
      .then((gestures) => {
        holding.abort();
        if (!canvas || !gestures) return;
        gestures.listenForGestures(canvas, player);
        for (const event of early) canvas.dispatchEvent(event);
      });
    return () => holding.abort();
  }, [ref, player]);
}
