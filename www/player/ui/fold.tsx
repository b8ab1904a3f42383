import type { ComponentChildren } from "preact";
import { usePlayer } from "./context.ts";

interface Props {
  name: string;
  title?: ComponentChildren;
  children: ComponentChildren;
}

/** A panel that costs nothing until it is opened. */
export function Fold({ name, title, children }: Props) {
  const { openPanels } = usePlayer();
  const isOpen = openPanels.value.includes(name);
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    const others = openPanels.value.filter((each) => each !== name);
    openPanels.value = currentTarget.open ? [...others, name] : others;
  };
  return (
    <details class="fold" open={isOpen} onToggle={onToggle}>
      <summary>
        <h2>{(isOpen && title) || name}</h2>
      </summary>
      {isOpen && <div class="panel">{children ?? <p class="hint">Not fetched yet.</p>}</div>}
    </details>
  );
}
