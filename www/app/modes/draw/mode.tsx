import { computed } from "@preact/signals";
import type { ModeMaker } from "../common/mode.ts";
import { Controls, Panel } from "./controls.tsx";
import { Drawing } from "./drawing.ts";

export const drawMode: ModeMaker = (workspace) => {
  const { pointer, shown, answerGuard } = workspace.player;
  const drawing = new Drawing(workspace);
  return {
    Controls: () => <Controls drawing={drawing} />,
    Panel: () => <Panel drawing={drawing} />,
    isStill: true,
    pendingSquares: drawing.pendingSquares,
    picture: computed(() => {
      const film = shown.value?.film;
      return film && answerGuard.stillOf(film);
    }),
    work: {
      save: () => drawing.chosen.tool,
      restore: (name) => drawing.pick(name),
    },
    // Undo needs no sketch.
    isBusy: (key) => drawing.isBehind && !key?.ctrlKey && !key?.metaKey,
    objectionTo: (square) => drawing.objectionTo(square),
    drag({ type, isPrimary, pointerType }, square) {
      if (!isPrimary || type === "pointercancel") drawing.takeStrokeBack();
      else if (type === "pointerup") drawing.endStroke();
      else if (square !== undefined && type === "pointerdown")
        drawing.beginStroke(square, pointerType === "touch");
      else if (square !== undefined && !drawing.chosen.isClick) drawing.continueStroke(square);
    },
    onKey(event) {
      const numbered = drawing.kit.value[Number(event.key) - 1];
      const square = pointer.square.value;
      const isPress = [" ", "Enter"].includes(event.key) && pointer.isByKeys.value;
      if (event.ctrlKey || event.metaKey) return false;
      if (numbered) drawing.pick(numbered.tool);
      else if (!isPress || square === undefined) return pointer.move(event);
      else drawing.beginStroke(square);
      drawing.endStroke();
      return true;
    },
    dispose: () => drawing.dispose(),
  };
};
