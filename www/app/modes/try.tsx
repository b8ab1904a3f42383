import { examples } from "#full";
import { counted, directionName, placeOf, type Sentence } from "../../base/words.ts";
import {
  advice,
  askForHint,
  blocked,
  canPlay,
  doorFilm,
  go,
  goTo,
  hint,
  isSolved,
  moves,
  picture,
  replay,
  restart,
  resume,
  route,
  undo,
} from "../../puzzles/doors/game/game.ts";
import { hidesAnswer, recording, workspace } from "../session.ts";
import type { Mode } from "./mode.ts";

const KEYS: Record<string, () => void> = {
  ArrowUp: () => go("U"),
  ArrowDown: () => go("D"),
  ArrowLeft: () => go("L"),
  ArrowRight: () => go("R"),
  Backspace: undo,
  u: undo,
  r: restart,
  h: askForHint,
};
/** A finger that has moved this many CSS pixels has swiped, and not tapped. */
const SWIPE = 24;

const levels = () => examples().filter(({ name }) => name.startsWith("level-"));

function fewest(): number | undefined {
  const answer = recording.value?.summary.answer;
  return answer && "solved" in answer ? answer.solved : undefined;
}

function sentence(): Sentence {
  const [turns, least] = [route.value?.pushMoves.length ?? 0, fewest()];
  if (!canPlay.value)
    return [
      "",
      doorFilm.value
        ? "This map is too large to walk. The limit is 1000 × 1000 squares."
        : "Mend the map first.",
    ];
  if (isSolved.value) {
    const verdict =
      least === undefined
        ? ""
        : least < turns
          ? `It can be done in ${least}.`
          : "No route takes fewer.";
    return [`Solved in ${counted(turns, "turn")}.`, verdict];
  }
  if (blocked.value) return ["Blocked.", blocked.value];
  if (advice.value === null)
    return [
      "No hint.",
      least === -1 ? "No route reaches E on this map." : "The search for one gave up.",
    ];
  if (!hint.value)
    return [
      "Walk to E.",
      "Use the arrow keys, tap a square, or swipe. Step onto a wing to push it.",
    ];

  const { route: best, letters, last } = hint.value;
  const push = best.pushMoves.indexOf(last);
  const way = `${directionName(letters.slice(-1))} from ${placeOf(best.squares[last - 1], doorFilm.value?.trace.maze.columns ?? 1)}`;
  const next =
    push < 0
      ? "Follow the dots to E."
      : `Follow the dots, and push door ${best.pushes.door[push] + 1} ${way}.`;
  if (hidesAnswer.value) return ["Hint.", next];
  return [
    `Hint: ${counted(best.pushMoves.length - turns, "more turn")}, ${best.pushMoves.length} in all.`,
    next,
  ];
}

function Controls() {
  const [lead, rest] = sentence();
  const [least, trace] = [fewest(), doorFilm.value?.trace];
  const next = levels().find(
    (_, index, all) => index > 0 && all[index - 1].name === workspace.library.example.value?.name,
  );
  const action = (label: string, onClick: () => void, disabled = false) => (
    <button type="button" disabled={disabled || !canPlay.value} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="controls">
      <p
        class={`caption ${blocked.value ? "objection" : ""} ${isSolved.value ? "solved" : ""}`}
        aria-live="polite"
      >
        <b>{lead}</b> {rest}
      </p>
      <div class="actions">
        {!isSolved.value && action("Undo move", undo, moves.value === "")}
        {action("Restart", restart, moves.value === "")}
        {isSolved.value
          ? action("Replay yours", () => replay(moves.value))
          : action("Hint", askForHint)}
        {isSolved.value &&
          trace?.route &&
          action("Replay a best one", () => trace.route && replay(trace.route.letters))}
        <span class="spacer" />
        {isSolved.value && next ? (
          <button type="button" class="primary" onClick={() => workspace.editor.replace(next.map)}>
            Next level
          </button>
        ) : (
          <span class="score">
            Yours <b>{route.value?.pushMoves.length ?? 0}</b>
            {least !== undefined && least >= 0 && !hidesAnswer.value && (
              <>
                {" "}
                · fewest <b>{least}</b>
              </>
            )}
          </span>
        )}
      </div>
    </div>
  );
}

function Panel() {
  return (
    <>
      <section class="panel">
        <h2 class="heading-row">Levels</h2>
        <ol class="levels">
          {levels().map(({ name, title, map }) => (
            <li key={name}>
              <button
                type="button"
                class="row"
                aria-current={name === workspace.library.example.value?.name ? "true" : undefined}
                onClick={() => workspace.editor.replace(map)}
              >
                {title}
              </button>
            </li>
          ))}
        </ol>
      </section>
      <p class="hint">By keyboard: U undoes a move, R restarts, and H gives a hint.</p>
    </>
  );
}

let touched: { x: number; y: number } | undefined;

export const mode: Mode = {
  Controls,
  Panel,
  picture,
  work: { save: () => moves.peek(), restore: resume },

  drag({ type, isPrimary, clientX: x, clientY: y }, square) {
    if (type === "pointerdown") touched = isPrimary ? { x, y } : undefined;
    if (type !== "pointerup" || !touched) return;
    const [right, down] = [x - touched.x, y - touched.y];
    if (Math.hypot(right, down) >= SWIPE)
      go(Math.abs(right) > Math.abs(down) ? (right > 0 ? "R" : "L") : down > 0 ? "D" : "U");
    else if (square !== undefined) goTo(square);
    touched = undefined;
  },
  onKey({ key, ctrlKey, metaKey }) {
    const action =
      ctrlKey || metaKey ? key === "z" && undo : KEYS[key.length > 1 ? key : key.toLowerCase()];
    if (action) action();
    return Boolean(action);
  },
};
