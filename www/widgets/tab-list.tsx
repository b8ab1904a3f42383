import { Button } from "./controls.tsx";

interface Props<T> {
  label: string;
  class: string;
  value: T;
  /** `controls` is the id of what a tab shows. */
  tabs: [value: T, text: string, controls: string][];
  onChoose(value: T): void;
}

export function TabList<T extends string>({ label, value, tabs, onChoose, class: kind }: Props<T>) {
  const onKeyDown = (event: KeyboardEvent) => {
    const shift = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const tab = event.currentTarget as HTMLElement;
    const all = [...(tab.parentElement?.children ?? [])] as HTMLElement[];
    if (!shift) return;
    event.preventDefault();
    all.at((all.indexOf(tab) + shift) % all.length)?.focus();
  };
  return (
    <div class={kind} role="tablist" aria-label={label}>
      {tabs.map(([name, text, controls]) => (
        <Button
          text={text}
          key={name}
          role="tab"
          aria-selected={name === value}
          aria-controls={controls}
          tabIndex={name === value ? 0 : -1}
          onClick={() => onChoose(name)}
          onKeyDown={onKeyDown}
        />
      ))}
    </div>
  );
}
