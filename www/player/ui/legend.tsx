import { useComputed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Calm } from "../calm.ts";
import type { LegendEntry } from "../notes.ts";
import { usePlayer } from "./context.ts";

/** The legend of what the board shows. */
export function BoardLegend() {
  const { film, shown, picture, camera } = usePlayer();
  // As a text, the entries of one frame equal those of the next, and nothing is drawn again.
  const entries = useComputed(() => {
    const { palette, now } = camera;
    const frame = picture.value;
    return JSON.stringify(
      (frame && shown.value?.view.legend(frame, palette.value, now.value.scale)) ?? [],
    );
  });
  const calm = useMemo(() => new Calm(film, entries), [film, entries]);
  useEffect(() => () => calm.dispose(), [calm]);
  return <Legend entries={JSON.parse(calm.now.value)} />;
}

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return (
    <div class="legend">
      {entries.map(({ text, look, colours = [] }) => (
        <span key={text}>
          {look && <i class={look} style={styleOf(look, colours)} />} {text}
        </span>
      ))}
    </div>
  );
}

function styleOf(look: LegendEntry["look"], colours: string[]) {
  if (look === "ramp") return { background: `linear-gradient(90deg, ${colours.join()})` };
  return look === "dashes" || look === "frame" ? { color: colours[0] } : { background: colours[0] };
}
