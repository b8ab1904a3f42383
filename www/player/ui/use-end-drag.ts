import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { pointOf } from "../../base/grid.ts";
import { pointAt, squareAt } from "../../scene/framing.ts";
import { usePlayer } from "./context.ts";

/** Lets a board's start and end be dragged, or be carried by the keyboard. */
export function useEndDrag() {
  const { ends, camera, shown, pointer } = usePlayer();
  const isOver = useSignal(false);
  const press = useRef<{ square?: number; hasMoved: boolean }>({ hasMoved: false });
  return {
    class: ends.held.value ? "holding" : isOver.value ? "over-an-end" : "",
    /** True if the last press was a drag, and so its click asks nothing. */
    hasMoved: () => press.current.hasMoved,

    onPointer({ type, offsetX, offsetY, button, pointerId, currentTarget }: PointerEvent) {
      const size = shown.value?.film.size;
      const near = ends.near(pointAt(camera.now.value, offsetX, offsetY));
      const square = size && squareAt(camera.now.value, size, offsetX, offsetY);
      isOver.value = near !== undefined;
      if (type === "pointerdown") {
        press.current = { square, hasMoved: ends.awaited.value !== undefined };
        ends.held.value = button === 0 ? near : undefined;
        if (ends.held.value) (currentTarget as Element).setPointerCapture(pointerId);
      }
      if (!ends.held.value) return;
      press.current.hasMoved ||= square !== press.current.square;
      if (press.current.hasMoved && type !== "pointercancel") ends.moveTo(square);
      if (type === "pointerup" || type === "pointercancel") ends.drop();
    },

    /** Picks up or puts down what is on the keyboard's square, and says whether it has. */
    onEnter(): boolean {
      const square = pointer.square.value;
      const size = shown.value?.film.size;
      if (square === undefined || !size) return false;
      const isPutDown = ends.held.value ?? ends.awaited.value;
      ends.held.value = isPutDown ?? ends.near(pointOf(square, size.columns));
      if (!isPutDown) return ends.held.value !== undefined;
      ends.moveTo(square);
      ends.drop();
      return true;
    },
  };
}
