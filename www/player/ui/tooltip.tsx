import { pointOf } from "../../base/grid.ts";
import { clamp } from "../../base/maths.ts";
import { capitalised, placeOf } from "../../base/words.ts";
import { usePlayer } from "./context.ts";

export function Tooltip() {
  const { pointer, picture, camera, activity, shown, ends } = usePlayer();
  const square = pointer.square.value;
  if (square === undefined || !picture.value) return null;
  const { objectionTo, drag, pick } = activity.value ?? {};
  const objection = objectionTo?.(square);
  const isBusy =
    drag ||
    pick ||
    (picture.value.other && activity.value) ||
    ends.held.value ||
    ends.awaited.value;
  if (isBusy && !objection && !pointer.isByKeys.value) return null;
  const { x, y, scale } = camera.now.value;
  const { columns } = picture.value.film.size;
  const { row, column } = pointOf(square, columns);
  const { width } = camera.viewport.value;
  const middle = x + (column + 0.5) * scale;
  const top = y + row * scale;
  const carried = ends.held.value ?? ends.awaited.value;
  const under = ends.near({ row, column });
  const how = pointer.isByKeys.value ? "Enter picks it up" : "Drag it to another square";
  const advice = carried ? `Enter puts the ${carried} here` : under && how;
  const isAbove = top > 64;
  const style = {
    left: `${clamp(middle, 115, width - 115)}px`,
    top: `${isAbove ? top - 8 : top + scale + 8}px`,
  };
  return (
    <div class={`tooltip ${isAbove ? "above" : ""} ${objection ? "objection" : ""}`} style={style}>
      <b>{capitalised(placeOf(square, columns))}</b>{" "}
      {objection ?? (!isBusy && shown.value?.view.describeSquare(picture.value, square))}
      {advice && <span>{advice}</span>}
    </div>
  );
}
