import { useComputed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { numeral } from "../../base/words.ts";
import { useSize } from "../../widgets/use-size.ts";
import { durationOf, marksUpTo, type Pace, positionAt, secondsAt } from "../film.ts";
import { usePlayer } from "./context.ts";

/** Marks keep this many CSS pixels apart. Those between are left out. */
const MARK_SPACING = 7;
const ROOM_FOR_A_NAME = 46;

export function Timeline() {
  const player = usePlayer();
  const film = player.film.value;
  const holder = useRef<HTMLDivElement>(null);
  const { width } = useSize(holder).value;
  const played = useComputed(() =>
    player.hidesAnswer.value ? Math.floor(player.time.value.position) : Infinity,
  ).value;
  const marks = useMemo(() => (film ? spacedMarks(film, width) : []), [film, width]);
  const percent = (pace: Pace, position: number) =>
    (100 * secondsAt(pace, position)) / durationOf(pace);
  return (
    <div class="timeline" ref={holder}>
      <Slider />
      <div
        class={`marks ${film && film.markCount * 3 * MARK_SPACING > width ? "crowded" : ""}`}
        aria-hidden="true"
      >
        {film?.chapters
          .filter((_, index) => index === 0 || film.chapters[index - 1].end <= played)
          .map(({ name, end }, index) => (
            <span
              key={name}
              class="chapter"
              style={{ left: `${percent(film, film.chapters[index - 1]?.end ?? 0)}%` }}
            >
              {percent(film, end) * width > 100 * ROOM_FOR_A_NAME && name}
            </span>
          ))}
        {film &&
          marks
            .filter((step) => step <= played)
            .map((step) => <i key={step} style={{ left: `${percent(film, step)}%` }} />)}
      </div>
    </div>
  );
}

/** As many marks as fit, at a cost that follows the width and not their number. */
function spacedMarks(pace: Pace, width: number): number[] {
  const gap = (durationOf(pace) * MARK_SPACING) / Math.max(width, 1);
  const steps = [];
  for (let index = 0; index < pace.markCount; ) {
    const step = pace.markAt(index);
    steps.push(step);
    index = Math.max(index + 1, marksUpTo(pace, positionAt(pace, pace.endOf(step) + gap)));
  }
  return steps;
}

function Slider() {
  const player = usePlayer();
  const [film, { clock }] = [player.film.value, player];
  const { position } = clock.time.value;
  const [seconds, duration] = film ? [secondsAt(film, position), durationOf(film)] : [0, 1];
  return (
    <>
      <div class="track" style={{ "--played": `${(100 * seconds) / duration}%` }} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Step ${numeral(Math.ceil(position))} of ${numeral(film?.length ?? 0)}`}
        min={0}
        max={duration}
        step="any"
        value={seconds}
        disabled={!film}
        onInput={({ currentTarget }) => clock.seekSeconds(currentTarget.valueAsNumber)}
      />
    </>
  );
}
