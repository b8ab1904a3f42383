import { useLayoutEffect, useRef } from "preact/hooks";

/** Makes all the buttons in an element one tab stop, with the arrow keys to go between them. */
export function useOneTabStop<E extends HTMLElement>() {
  const ref = useRef<E>(null);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];
  const keepOneStop = () => {
    const all = buttons();
    const stop =
      all.find((each) => each.matches(":focus")) ??
      all.find((each) => each.matches("[aria-current=true]")) ??
      all[0];
    for (const each of all) each.tabIndex = each === stop ? 0 : -1;
  };
  useLayoutEffect(keepOneStop);
  const onKeyDown = (event: KeyboardEvent) => {
    const all = buttons();
    const from = event.target;
    if (!(from instanceof HTMLButtonElement) || !event.key.startsWith("Arrow")) return;
    const at = all.indexOf(from);
    const ahead = /Down|Right/.test(event.key) ? all.slice(at + 1) : all.slice(0, at).reverse();
    const isInLine = (other: Element) =>
      other.getBoundingClientRect().left === from.getBoundingClientRect().left;
    ((/Up|Down/.test(event.key) && ahead.find(isInLine)) || ahead[0])?.focus();
    event.preventDefault();
  };
  return { ref, onKeyDown, onFocusIn: keepOneStop };
}
