import { LongList } from "../../widgets/long-list.tsx";
import { Panel } from "../../widgets/panel.tsx";
import { PseudoCode } from "../../widgets/pseudo-code.tsx";
import type { Film } from "../film.ts";
import type { Notes, WaitingList } from "../notes.ts";
import type { PuzzleView } from "../puzzle-view.ts";
import { useLessonFrame, usePlayer } from "./context.ts";

/** A cell has room for this many characters, beside those of its column's name. */
const CELL_MARGIN = 1.5;

export function Algorithm({ code, line }: Pick<Notes, "code" | "line">) {
  return (
    <Panel title="The algorithm">
      <PseudoCode lines={code} lit={line} />
    </Panel>
  );
}

/** The lesson without any controls, for a player on its own. */
export function PlainLesson({ view, film }: { view: PuzzleView; film: Film }) {
  const notes = view.notes(useLessonFrame(film), usePlayer().isRushing.value);
  return (
    <>
      <Algorithm {...notes} />
      <Waiting list={notes.waiting} />
    </>
  );
}

interface WaitingProps {
  list: WaitingList;
  rowsWanted?: number;
  /** A square that the user has wrongly picked. */
  wrong?: number;
}

/** A queue or a stack. Pointing at a row marks its square on the board, and the other way round. */
export function Waiting({ list, rowsWanted = 16, wrong }: WaitingProps) {
  const { pointer } = usePlayer();
  const { title, columns, key } = list;
  const pointed = pointer.square.value;
  const sought = wrong ?? pointed;
  const [first, ...others] = columns;
  const sample = list.count > 0 ? list.row(list.count - 1).cells : columns;
  const width = (column: number) => ({
    width: `${Math.max(columns[column].length, sample[column].length, 3) + CELL_MARGIN}ch`,
  });
  const row = (index: number) => {
    const { cells, remark, square = -1 } = list.row(index);
    return (
      <div
        class={`row ${square === wrong ? "wrong" : square === pointed ? "pointed" : ""}`}
        aria-current={index === 0 && list.beginsWithCurrent ? "step" : undefined}
      >
        <span class="first">
          {cells[0]} {remark && <span class="hint">{remark}</span>}
        </span>
        {others.map((name, at) => (
          <span key={name} class={`cell ${at + 1 === key ? "key" : ""}`} style={width(at + 1)}>
            <span class="unseen"> {name} </span>
            {cells[at + 1]}
          </span>
        ))}
      </div>
    );
  };
  const point = (index: number | undefined) =>
    pointer.pointAt(index === undefined ? undefined : list.row(index).square);
  return (
    <Panel
      title={title}
      beside={list.size}
      class={`list waiting-list ${list.isStack ? "stack" : ""}`}
    >
      {list.terms && <p class="hint terms">{list.terms}</p>}
      {others.length > 0 && (
        <div class="row columns" aria-hidden="true">
          <span class="first">{first}</span>
          {others.map((name, at) => (
            <span key={name} class="cell" style={width(at + 1)}>
              {name}
            </span>
          ))}
        </div>
      )}
      <LongList
        key={list.hasRemarks}
        label={title}
        count={list.count}
        lineHeight={list.hasRemarks ? 3 : undefined}
        rowsWanted={list.hasRemarks ? Math.ceil(rowsWanted / 1.8) : rowsWanted}
        current={Math.max(0, sought === undefined ? 0 : (list.indexOf?.(sought) ?? 0))}
        row={row}
        onPoint={point}
      />
    </Panel>
  );
}
