import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  button: ComponentProps<"button">;
  class?: string;
  /** What it holds is made only while it is open. */
  children(close: () => void): ComponentChildren;
}

/** A button, and a sheet under it. Safari has `popover` only from version 17. */
export function Menu({ button, class: kind = "", children }: Props) {
  const isOpen = useSignal(false);
  const holder = useRef<HTMLDivElement>(null);
  const close = () => {
    if (holder.current?.querySelector(":focus-visible"))
      holder.current.querySelector("button")?.focus();
    isOpen.value = false;
  };
  useLayoutEffect(() => {
    if (!isOpen.value) return;
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = (event: Event) => {
      if (holder.current && !event.composedPath().includes(holder.current)) isOpen.value = false;
    };
    addEventListener("pointerdown", closeIfOutside, { signal, capture: true });
    addEventListener("focusin", closeIfOutside, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
    return () => listening.abort();
  }, [isOpen.value]);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  return (
    <div class="menu-holder" ref={holder}>
      <button type="button" {...button} aria-expanded={isOpen.value} onClick={toggle} />
      {isOpen.value && <div class={`menu ${kind}`}>{children(close)}</div>}
    </div>
  );
}
