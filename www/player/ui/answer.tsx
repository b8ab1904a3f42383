import type { ComponentChildren } from "preact";
import { counted } from "../../base/words.ts";
import { Button } from "../../widgets/controls.tsx";
import { agrees, answerText } from "../answer-words.ts";
import { usePlayer } from "./context.ts";

const A_MINUTE = 60;

/** What the puzzle asks, and the answer. The children stand beside them. */
export function Answer({ children }: { children?: ComponentChildren }) {
  const player = usePlayer();
  const { isSlow, isSolving, recording, result } = player.recorder;
  const film = player.film.value;
  const isWithheld = player.answerGuard.isWithheld.value;
  const outcome = player.answerGuard.outcome.value;
  const summary = recording.value?.summary;
  const isWaiting = isSolving.value && (isSlow.value || !result.value);
  const [topic, headline] = player.activity.value?.headline?.value ?? [];
  const isTold = !isWaiting && !isWithheld && !headline;
  const text = outcome ? answerText(outcome, player) : "No answer";
  const agreement = outcome && agrees(outcome);
  return (
    <div class="answer-row">
      <p class="question">{topic ?? (summary && player.puzzles[summary.puzzle].question(film))}</p>
      <div class="told">
        <output
          class={`answer ${isSolving.value ? "stale" : ""} ${headline || (film && isTold) ? "" : "absent"}`}
          aria-label="Answer"
          aria-busy={isSolving.value}
        >
          {headline ?? (isWaiting ? "Solving…" : isWithheld ? "Answer hidden" : text)}
        </output>
        {isTold &&
          (recording.value?.hasGivenUp ? (
            <SearchLonger />
          ) : (
            <span class="aside">{film && player.shown.value?.view.aside(film)}</span>
          ))}
        {isTold && agreement !== undefined && (
          <span class={`stated ${agreement ? "agrees" : "differs"}`}>
            {agreement
              ? `The text says ${outcome?.stated} too`
              : `But the text says ${outcome?.stated}`}
          </span>
        )}
      </div>
      <div class="tools">{children}</div>
    </div>
  );
}

function SearchLonger() {
  const player = usePlayer();
  const last = player.recorder.current.seconds;
  const seconds = last ? 5 * last : A_MINUTE;
  const title = `For up to ${counted(seconds / A_MINUTE, "minute")}`;
  const search = () => player.load({ seconds });
  return (
    <span class="longer">
      <span class="aside">{last ? "Stopped again." : "Stopped."}</span>
      <Button text="Search longer" class="quiet" title={title} onClick={search} />
    </span>
  );
}
