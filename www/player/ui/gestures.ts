// Wheel, pinch and drag on the board.

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Camera } from "../../scene/framing.ts";
import type { Player } from "../player.ts";

function transformOf({ x, y, scale }: Camera) {
  return zoomIdentity.translate(x, y).scale(scale);
}

export function listenForGestures(
  canvas: HTMLCanvasElement,
  { camera, activity, ends, environment }: Player,
) {
  const selection = select(canvas);
  let isUnderWay = false;
  const behaviour = zoom<HTMLCanvasElement, unknown>()
    .clickDistance(4)
    .constrain(({ x, y, k }) => transformOf(camera.keptInView({ x, y, scale: k })))
    .filter((event: MouseEvent | TouchEvent) => {
      // The film and the buttons move the camera too, so each gesture starts from where it now is.
      if (!isUnderWay) selection.property("__zoom", transformOf(camera.now.value));
      behaviour.scaleExtent(camera.scaleLimits);
      const pansByOne = !activity.value?.drag && !ends.held.value;
      if (event instanceof WheelEvent)
        return !environment.isGuest || event.ctrlKey || event.metaKey;
      if (event instanceof MouseEvent)
        return event.button === 1 || (event.button === 0 && pansByOne);
      // If the whole board fits, one finger scrolls the page instead of the board.
      return event.touches.length > 1 || (!camera.isFitted.value && pansByOne);
    })
    .on("start end", ({ type }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      isUnderWay = type === "start";
    })
    .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLCanvasElement, unknown>) =>
      camera.take({ x, y, scale: k }),
    );
  selection.call(behaviour).on("dblclick.zoom", null);
}
