import { agrees, answerText, counted, numeral } from "../../base/words.ts";
import { isWithheld, toggleHiding } from "../../player/answer-visibility.ts";
import { hidesAnswer, isSolving, liveFilm, progress, recording, result } from "../session.ts";
import { Picker } from "./picker.tsx";

export function Answer() {
  const { summary, count = 0 } = recording.value ?? {};
  const isWaiting = isSolving.value && (progress.value !== undefined || !result.value);
  const isTold = !isWaiting && !isWithheld.value;
  const verb = hidesAnswer.value ? "Show" : "Hide";
  const agreement = summary && agrees(summary.answer, summary.stated);
  return (
    <div class="answer-row">
      <output
        class={`answer ${isSolving.value ? "stale" : ""} ${liveFilm.value && isTold ? "" : "absent"}`}
        aria-label="Answer"
        aria-busy={isSolving.value}
      >
        {isWaiting
          ? "Solving…"
          : isWithheld.value
            ? "Answer hidden"
            : summary
              ? answerText(summary)
              : "No answer"}
      </output>
      {isTold && <span class="aside">{aside()}</span>}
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
        onClick={toggleHiding}
      >
        {verb}
        <span class="roomy"> the answer</span>
      </button>
    </div>
  );
}

function aside(): string {
  const film = liveFilm.value;
  if (film?.puzzle === "doors")
    return film.trace.route ? counted(film.trace.route.squares.length - 1, "move") : "";
  const missed = film ? film.trace.treasures.length - film.markCount : 0;
  return missed > 0
    ? `${numeral(missed)}${film?.markCount ? " more" : ""} ${missed > 1 ? "are" : "is"} out of reach`
    : "";
}
