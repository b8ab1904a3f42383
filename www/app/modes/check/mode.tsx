import { effect, signal, untracked } from "@preact/signals";
import type { Checked, Verdict } from "#full";
import { inWords } from "../../base/words.ts";
import type { JobResult } from "../../core/protocol.ts";
import type { Player } from "../../player/player.ts";
import { usePlayer } from "../../player/ui/context.ts";
import { FIRST_PUZZLE } from "../../puzzles/index.ts";
import { PUZZLE_MODES } from "../../puzzles/modes.ts";
import { Button } from "../../widgets/controls.tsx";
import { holdsAMap } from "../workspace/incoming.ts";
import type { ModeMaker } from "./mode.ts";

/** A verdict, or a word on why there is none. */
type Finding = (Checked & { verdict: Verdict }) | string;

export const checkMode: ModeMaker = ({ player }, solver) => {
  const [answer, finding] = [signal(""), signal<Finding>("")];
  let puzzle = player.puzzle.peek();
  /** Where the film stood when an answer was restored. It stays there. */
  let restoredAt: number | undefined;
  const setAnswer = (text: string, position?: number) => {
    restoredAt = position;
    // An answer that comes with a map belongs to that map.
    if (player.recorder.isSolving.peek()) puzzle = undefined;
    answer.value = text;
  };
  const check = async (text: string, isHidden: boolean) => {
    const result = await solver.run("check", { ...player.recorder.current, answer: text });
    if (result.kind === "cancelled") return;
    finding.value = findingOf(result, isHidden);
    showDifference(player, finding.value);
    if (restoredAt !== undefined && restoredAt !== player.time.value.position)
      player.seek(restoredAt);
    restoredAt = undefined;
  };
  const stop = effect(() => {
    if (player.recorder.isSolving.value) return undefined;
    // An answer to one puzzle is none to another.
    if (puzzle && puzzle !== (player.puzzle.value ?? puzzle)) setAnswer("");
    puzzle = player.puzzle.value ?? puzzle;
    const [text, isHidden] = [answer.value, player.hidesAnswer.value];
    finding.value = player.film.value && text.trim() ? "Checking…" : "";
    if (finding.peek()) untracked(() => void check(text, isHidden));
    return () => {
      solver.cancel();
      player.show(undefined);
    };
  });
  return {
    Panel: () => <Panel answer={answer.value} onType={setAnswer} finding={finding.value} />,
    work: {
      subject: () => puzzle,
      save: () => answer.peek(),
      restore: (text) => setAnswer(text, player.time.peek().position),
    },
    onPaste(text) {
      if (holdsAMap(text)) return false;
      setAnswer(text);
      return true;
    },
    dispose() {
      stop();
      solver.close();
    },
  };
};

function findingOf(
  result: Exclude<JobResult<Checked>, { kind: "cancelled" }>,
  isHidden: boolean,
): Finding {
  if (result.kind === "refused") return inWords(result.diagnostics);
  if (result.kind === "crashed")
    return `The check crashed, which is a bug in mazetrace. (${result.reason})`;
  const { verdict, walked } = result.value;
  if (!verdict) return "Our own search gave up, so there is nothing to compare with.";
  if (!isHidden) return { verdict, walked };
  return verdict.match ? "Right!" : "Not right. Show the answer to see why.";
}

function showDifference(player: Player, finding: Finding) {
  const [film, puzzle] = [player.film.peek(), player.puzzle.peek()];
  if (film && puzzle && typeof finding !== "string")
    PUZZLE_MODES[puzzle].showDifference(player, film, finding);
}

interface PanelProps {
  answer: string;
  finding: Finding;
  onType(answer: string): void;
}

function Panel({ answer, finding, onType }: PanelProps) {
  const player = usePlayer();
  return (
    <section class="panel check">
      <h2 class="heading-row">
        <label for="own-answer">Your answer, or what your program printed</label>
      </h2>
      <textarea
        id="own-answer"
        {...PUZZLE_MODES[player.puzzle.value ?? FIRST_PUZZLE].answerBox}
        spellcheck={false}
        value={answer}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      <div class="panel" aria-live="polite">
        {typeof finding === "string" ? (
          <p class="hint">{player.film.value ? finding : "Mend the map first."}</p>
        ) : (
          <Findings {...finding.verdict} />
        )}
      </div>
      {typeof finding !== "string" && finding.verdict.difference && (
        <Button text="Go to that moment" onClick={() => showDifference(player, finding)} />
      )}
    </section>
  );
}

function Findings({ match, message, difference, explanations, notTried }: Verdict) {
  return (
    <>
      <div class={`verdict ${match ? "agrees" : "differs"}`}>
        <b>{message}</b>
        {difference && "line" in difference && (
          <dl>
            <dt>Yours</dt>
            <dd class="code">{difference.actual || "(nothing)"}</dd>
            <dt>Right</dt>
            <dd class="code">{difference.expected || "(nothing)"}</dd>
          </dl>
        )}
      </div>
      {explanations.length > 0 && <h2 class="heading-row">Possible causes</h2>}
      {explanations.map(({ cause, mistake, remedy }) => (
        <p key={cause} class="cause">
          <b>{mistake}</b> {remedy} <code>{cause}</code>
        </p>
      ))}
      {!match && explanations.length === 0 && (
        <p class="hint">No known mistake gives this answer.</p>
      )}
      {notTried.length > 0 && (
        <p class="hint">Left out, as too slow on this map: {notTried.join(", ")}.</p>
      )}
    </>
  );
}
