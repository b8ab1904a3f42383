import type { ComponentChildren } from "preact";
import { Answer } from "./answer.tsx";
import { BoardPane } from "./board-pane.tsx";
import { usePlayer } from "./context.ts";
import { PlainLesson } from "./notes.tsx";
import { Transport } from "./transport.tsx";

interface Props {
  status: ComponentChildren;
  hasLesson: boolean;
  hasLegend: boolean;
}

/** A player on its own, at any size: the answer, the board, the sentence and the transport. */
export function Viewer({ status, hasLesson, hasLegend }: Props) {
  const { shown, film } = usePlayer();
  const view = shown.value?.view;
  return (
    <div class={`viewer ${hasLegend ? "" : "without-legend"}`}>
      <div class="beside">
        <div class="stage">
          <Answer />
          <BoardPane status={status} />
          <Transport />
        </div>
        {hasLesson && view && film.value && (
          <section class="lesson" aria-label="Lesson">
            <PlainLesson view={view} film={film.value} />
          </section>
        )}
      </div>
    </div>
  );
}
