import { effect, signal, untracked, useSignalEffect } from "@preact/signals";
import type { Checked, Verdict } from "#full";
import { inWords } from "../../base/words.ts";
import type { Film } from "../../player/film.ts";
import { DoorFilm } from "../../puzzles/doors/film.ts";
import { walkAlong } from "../../puzzles/doors/motion.ts";
import {
  clock,
  currentSource,
  hidesAnswer,
  liveFilm,
  player,
  puzzle as shownPuzzle,
  solver,
} from "../session.ts";
import { holdsAMap } from "./current-map.ts";
import type { Mode } from "./mode.ts";

const checker = solver.fork();
const answer = signal("");
/** A verdict, or a word on why there is none. */
const finding = signal<Checked | string>("");

async function check(film: Film, text: string) {
  finding.value = "Checking…";
  const outcome = await checker.run("check", { ...currentSource(), answer: text });
  if (outcome.kind === "cancelled") return;
  if (outcome.kind === "refused") finding.value = inWords(outcome.diagnostics);
  else if (outcome.kind === "crashed")
    finding.value = `The check crashed, which is a bug in mazetrace. (${outcome.reason})`;
  else if (!outcome.value.verdict)
    finding.value = "Our own search gave up, so there is nothing to compare with.";
  else if (hidesAnswer.peek())
    finding.value = outcome.value.verdict.match
      ? "Right!"
      : "Not right. Show the answer to see why.";
  else {
    finding.value = outcome.value;
    show(film, outcome.value);
  }
}

/** Goes to the moment at which the answer parts from ours. */
function show(film: Film, { verdict, walked }: Checked) {
  const { difference, match } = verdict ?? {};
  const route = walked?.route;
  if (!(film instanceof DoorFilm)) {
    const treasure = difference && "line" in difference ? difference.line - 2 : Infinity;
    clock.seek(treasure < 0 ? 1 : treasure < film.markCount ? film.markAt(treasure) : film.length);
  } else if (route) {
    const made = route.squares.length - 1;
    const move = difference && "move" in difference ? difference.move : made;
    const walk = walkAlong(film.trace.maze, route, Math.min(move, made));
    clock.seek(film.answerStep);
    const frame = { ...film.frameAt({ position: 0, closeUp: false }), angles: walk.angles, walk };
    const rest = match
      ? "It is a best one."
      : move > made
        ? `Move ${move} cannot be made from here.`
        : walked.isWon
          ? `Move ${move} wastes a turn.`
          : "It stops short of E.";
    player.show({ frame, sentence: ["Your route.", rest] });
  } else {
    clock.seek(film.length);
  }
}

function Panel() {
  const film = liveFilm.value;
  useSignalEffect(() => {
    const [now, text] = [liveFilm.value, answer.value];
    hidesAnswer.value;
    finding.value = "";
    if (now && text.trim()) untracked(() => void check(now, text));
    return () => {
      checker.cancel();
      player.show(undefined);
    };
  });
  const found = finding.value;
  return (
    <section class="panel check">
      <h2 class="heading-row">
        <label for="own-answer">Your answer</label>
      </h2>
      <textarea
        id="own-answer"
        rows={shownPuzzle.value === "treasure" ? 7 : 3}
        wrap={shownPuzzle.value === "treasure" ? "off" : "soft"}
        spellcheck={false}
        placeholder={
          shownPuzzle.value === "treasure"
            ? "Paste your output.txt"
            : "A number of turns, or a route in U D L R"
        }
        value={answer.value}
        onInput={({ currentTarget }) => setAnswer(currentTarget.value)}
      />
      <div class="panel" aria-live="polite">
        {typeof found === "string" ? (
          <p class="hint">{film ? found : "Mend the map first."}</p>
        ) : (
          found.verdict && <Findings verdict={found.verdict} />
        )}
      </div>
      {film && typeof found !== "string" && found.verdict?.difference && (
        <button type="button" onClick={() => show(film, found)}>
          Go to that moment
        </button>
      )}
    </section>
  );
}

function Findings({
  verdict: { match, message, difference, explanations, notTried },
}: {
  verdict: Verdict;
}) {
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

// An answer to one puzzle is none to the other.
let puzzle = shownPuzzle.peek();
effect(() => {
  const now = shownPuzzle.value ?? puzzle;
  if (puzzle && now !== puzzle) answer.value = "";
  puzzle = now;
});

function setAnswer(text: string) {
  answer.value = text;
}

export const mode: Mode = {
  Panel,
  work: { save: () => answer.peek(), restore: setAnswer },
  onPaste(text) {
    if (holdsAMap(text)) return false;
    setAnswer(text);
    return true;
  },
};
