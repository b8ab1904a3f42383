import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

/** By name, so that a fold stays open from one map to the next. */
const opened = signal<ReadonlySet<string>>(new Set());

interface Props {
  name: string;
  title?: ComponentChildren;
  children: ComponentChildren;
}

/** A panel that costs nothing until it is opened. */
export function Fold({ name, title = name, children }: Props) {
  const isOpen = opened.value.has(name);
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    const others = [...opened.peek()].filter((each) => each !== name);
    opened.value = new Set(currentTarget.open ? [...others, name] : others);
  };
  return (
    <details class="fold" open={isOpen} onToggle={onToggle}>
      <summary>
        <h2>{isOpen ? title : name}</h2>
      </summary>
      {isOpen && <div class="panel">{children}</div>}
    </details>
  );
}
