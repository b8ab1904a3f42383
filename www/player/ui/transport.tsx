import { Caption, Select } from "../../widgets/controls.tsx";
import { IconButton, type IconName } from "../../widgets/icon.tsx";
import { SPEEDS, type Speed } from "../clock.ts";
import { usePlayer } from "./context.ts";
import { Timeline } from "./timeline.tsx";

const SPEED_NAMES: Partial<Record<Speed, string>> = { step: "1 step/s", whole: "All in 1 s" };

export function Transport() {
  const { clock, film } = usePlayer();
  const disabled = !film.value;
  const isPlaying = clock.isPlaying.value;
  const button = (icon: IconName, label: string, shortcut: string, onClick: () => void) => (
    <IconButton {...{ icon, label, shortcut, disabled, onClick }} />
  );
  return (
    <div class="transport">
      <Narration />
      <div class="buttons">
        {button("back", "Step back", "←", () => clock.step(-1))}
        {button(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", "Space", () =>
          clock.toggle(),
        )}
        {button("forward", "Step forward", "→", () => clock.step(1))}
      </div>
      <Timeline />
      <Select
        class="speed"
        label="Speed"
        disabled={disabled}
        value={clock.speed.value}
        options={SPEEDS.map((speed) => [speed, SPEED_NAMES[speed] ?? `${speed}×`])}
        onChoose={(speed) => {
          clock.speed.value = speed;
        }}
      />
    </div>
  );
}

function Narration() {
  const { clock, sentence } = usePlayer();
  return <Caption sentence={sentence.value} isSilent={clock.isPlaying.value} />;
}
