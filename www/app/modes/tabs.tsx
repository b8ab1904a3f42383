import { useComputed, useSignalEffect } from "@preact/signals";
import { recording } from "../session.ts";
import { MODE_LABELS, type ModeName, modeName } from "./mode.ts";
import { enter } from "./switcher.ts";

export function Tabs() {
  const hasDoors = useComputed(() => recording.value?.summary.puzzle !== "treasure");
  const names = (Object.keys(MODE_LABELS) as ModeName[]).filter(
    (name) => name !== "try" || hasDoors.value,
  );
  useSignalEffect(() => {
    if (modeName.value === "try" && !hasDoors.value) void enter("watch");
  });
  const onKeyDown = (event: KeyboardEvent) => {
    const shift = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const tab = event.currentTarget as HTMLElement;
    const tabs = [...(tab.parentElement?.children ?? [])] as HTMLElement[];
    if (!shift) return;
    event.preventDefault();
    tabs.at((tabs.indexOf(tab) + shift) % tabs.length)?.focus();
  };
  // The arrow keys belong to the mode as soon as it is entered.
  const choose = (name: ModeName) =>
    enter(name).then(() => document.getElementById("mode")?.focus({ preventScroll: true }));
  return (
    <div class="segments tabs" role="tablist" aria-label="Mode">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === modeName.value}
          aria-controls="mode"
          tabIndex={name === modeName.value ? 0 : -1}
          onClick={() => choose(name)}
          onKeyDown={onKeyDown}
        >
          {MODE_LABELS[name]}
        </button>
      ))}
    </div>
  );
}
