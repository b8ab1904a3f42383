import { Button } from "../../widgets/controls.tsx";
import { MODE_LABELS, type ModeName } from "./mode.ts";
import type { ModeSwitcher } from "./switcher.ts";

export function Tabs({ modes }: { modes: ModeSwitcher }) {
  const onKeyDown = (event: KeyboardEvent) => {
    const shift = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const tab = event.currentTarget as HTMLElement;
    const tabs = [...(tab.parentElement?.children ?? [])] as HTMLElement[];
    if (!shift) return;
    event.preventDefault();
    tabs.at((tabs.indexOf(tab) + shift) % tabs.length)?.focus();
  };
  // The arrow keys belong to the mode as soon as it is entered.
  const choose = (name: ModeName) => {
    void modes.enter(name);
    document.getElementById("mode")?.focus({ preventScroll: true });
  };
  return (
    <div class="segments tabs" role="tablist" aria-label="Mode">
      {modes.offered.value.map((name) => (
        <Button
          text={MODE_LABELS[name]}
          key={name}
          role="tab"
          aria-selected={name === modes.name.value}
          aria-controls="mode"
          tabIndex={name === modes.name.value ? 0 : -1}
          onClick={() => choose(name)}
          onKeyDown={onKeyDown}
        />
      ))}
    </div>
  );
}
