import { IconButton } from "../../widgets/icon.tsx";
import { fit, isTaken, zoomBy } from "../camera.ts";

export function ZoomButtons() {
  return (
    <div class="zoom">
      <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={() => zoomBy(1 / 1.5)} />
      <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={() => zoomBy(1.5)} />
      <IconButton
        icon="fit"
        label="Fit the board"
        shortcut="0"
        disabled={!isTaken.value}
        onClick={fit}
      />
    </div>
  );
}
