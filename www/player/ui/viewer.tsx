import type { ComponentChildren } from "preact";
import { Answer } from "./answer.tsx";
import { BoardPane } from "./board-pane.tsx";
import { Transport } from "./transport.tsx";

/** A player on its own, at any size: the answer, the board, the sentence and the transport. */
export function Viewer({ status }: { status: ComponentChildren }) {
  return (
    <div class="viewer">
      <div class="stage">
        <Answer />
        <BoardPane status={status} />
        <Transport />
      </div>
    </div>
  );
}
