import { usePlayer } from "../../player/ui/context.ts";
import { agrees, answerText } from "./answer-words.ts";
import { Picker } from "./picker.tsx";

export function Answer() {
  const player = usePlayer();
  const { isSolving, progress, recording, result } = player.recorder;
  const { isWithheld, hidesAnswer } = player;
  const film = player.film.value;
  const { summary, count = 0 } = recording.value ?? {};
  const isWaiting = isSolving.value && (progress.value !== undefined || !result.value);
  const isTold = !isWaiting && !isWithheld.value;
  const text = summary ? answerText(summary) : "No answer";
  const verb = hidesAnswer.value ? "Show" : "Hide";
  const agreement = summary && agrees(summary);
  return (
    <div class="answer-row">
      <output
        class={`answer ${isSolving.value ? "stale" : ""} ${film && isTold ? "" : "absent"}`}
        aria-label="Answer"
        aria-busy={isSolving.value}
      >
        {isWaiting ? "Solving…" : isWithheld.value ? "Answer hidden" : text}
      </output>
      {isTold && <span class="aside">{film && player.shown.value?.view.aside(film)}</span>}
      {isTold && agreement !== undefined && (
        <span class={`stated ${agreement ? "agrees" : "differs"}`}>
          {agreement
            ? `The text says ${summary?.stated} too`
            : `But the text says ${summary?.stated}`}
        </span>
      )}
      <span class="spacer" />
      {count > 1 && <Picker />}
      <button
        type="button"
        class="quiet muted"
        aria-label={`${verb} the answer`}
        onClick={() => player.toggleAnswer()}
      >
        {verb}
        <span class="roomy"> the answer</span>
      </button>
    </div>
  );
}
