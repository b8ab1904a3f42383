import { IconButton } from "../../widgets/icon.tsx";
import type { Speed } from "../clock.ts";
import { usePlayer } from "./context.ts";
import { Timeline } from "./timeline.tsx";

const SPEEDS: [Speed, string][] = [
  ["step", "1 step/s"],
  ...[0.25, 0.5, 1, 2, 4, 8].map((speed): [Speed, string] => [speed, `${speed}×`]),
  ["whole", "All in 1 s"],
];

export function Transport() {
  const { clock, film } = usePlayer();
  const disabled = !film.value;
  const isPlaying = clock.isPlaying.value;
  return (
    <div class="transport">
      <Caption />
      <div class="buttons">
        <IconButton
          icon="back"
          label="Step back"
          shortcut="←"
          disabled={disabled}
          onClick={() => clock.step(-1)}
        />
        <IconButton
          class="play"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          shortcut="Space"
          disabled={disabled}
          onClick={() => clock.toggle()}
        />
        <IconButton
          icon="forward"
          label="Step forward"
          shortcut="→"
          disabled={disabled}
          onClick={() => clock.step(1)}
        />
      </div>
      <Timeline />
      <select
        class="speed"
        aria-label="Speed"
        disabled={disabled}
        value={SPEEDS.findIndex(([speed]) => speed === clock.speed.value)}
        onChange={({ currentTarget }) => {
          clock.speed.value = SPEEDS[Number(currentTarget.value)][0];
        }}
      >
        {SPEEDS.map(([, label], index) => (
          <option key={label} value={index}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

function Caption() {
  const { clock, sentence } = usePlayer();
  const [lead, rest] = sentence.value;
  return (
    <p class="caption" aria-live={clock.isPlaying.value ? "off" : "polite"}>
      <b>{lead}</b> {rest}
    </p>
  );
}
