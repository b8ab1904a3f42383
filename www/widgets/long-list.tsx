// A list that draws only the rows in view, so that it can have millions. It is one tab stop.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp, range } from "../base/maths.ts";
import { useSize } from "./use-size.ts";

/**
 * Browsers limit an element's height. In a taller list, each pixel of the scroll bar moves the rows
 * by more than a pixel.
 */
const TALLEST = 4_000_000;
const FINGER = 44;

interface Props {
  label: string;
  count: number;
  /** In ems. */
  lineHeight?: number;
  /** The row to keep in view. */
  current: number;
  /** How many rows to make room for, whatever their count, so that what is below stands still. */
  rowsWanted: number;
  row(index: number): ComponentChildren;
  onChoose?(index: number): void;
  /** The mouse or the keyboard has come to a row, or has left the list. */
  onPoint?(index: number | undefined): void;
}

export function LongList({
  label,
  count,
  rowsWanted,
  current,
  row,
  onChoose,
  onPoint,
  lineHeight = 1.7,
}: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const id = useId();
  const { width, height } = useSize(scroller).value;
  // A row's height follows the size of the text. A row that can be tapped is high enough for a
  // finger.
  const rowUnit = useMemo(() => {
    const text = scroller.current
      ? Number.parseFloat(getComputedStyle(scroller.current).fontSize)
      : 14;
    const isTapped = onChoose && matchMedia("(pointer: coarse)").matches;
    return Math.max(Math.round(text * lineHeight), isTapped ? FINGER : 0);
  }, [width]);
  const [, redraw] = useState(0);
  /** The row that the keyboard is on. */
  const [pointed, setPointed] = useState<number | undefined>(undefined);
  const active = pointed === undefined || count === 0 ? undefined : Math.min(pointed, count - 1);
  // `offset` is the list's own position, which a scroll bar is too coarse to hold.
  const view = useRef({ offset: 0, scrollTop: 0, followed: -1, count }).current;
  const full = count * rowUnit;
  const shown = Math.min(full, TALLEST);
  const stretch = shown > height ? (full - height) / (shown - height) : 1;

  const followed = active ?? current;
  // The top of a stack is always its first row, and moves as the count does.
  const hasMoved = view.followed !== followed || view.count !== count;
  if (hasMoved && followed >= 0 && height > 0) {
    Object.assign(view, { followed, count });
    view.offset = clamp(view.offset, (followed + 1) * rowUnit - height, followed * rowUnit);
  }
  const offset = clamp(view.offset, 0, Math.max(0, full - height));
  const scrollTop = offset / stretch;
  useLayoutEffect(() => {
    if (!scroller.current || Math.abs(view.scrollTop - scrollTop) < 1) return;
    scroller.current.scrollTop = view.scrollTop = scrollTop;
  });
  const onScroll = () => {
    const now = scroller.current?.scrollTop ?? 0;
    if (Math.abs(now - view.scrollTop) < 1) return;
    Object.assign(view, { scrollTop: now, offset: now * stretch });
    redraw(now);
  };
  const pointAt = (index: number | undefined) => {
    setPointed(index);
    onPoint?.(index);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const shift = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (shift) pointAt(clamp(active === undefined ? current : active + shift, 0, count - 1));
    else if (event.key === "Enter" && active !== undefined) onChoose?.(active);
    else return;
    event.preventDefault();
  };

  const first = Math.max(0, Math.floor(offset / rowUnit));
  const end = Math.min(count, Math.ceil((offset + height) / rowUnit));
  const isActiveShown = active !== undefined && active >= first && active < end;
  const room = (rows: number) => `${Math.min(rows, rowsWanted) * rowUnit}px`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
    <div
      class={`long-list ${onChoose ? "choosable" : ""}`}
      ref={scroller}
      role="group"
      aria-label={label}
      aria-activedescendant={isActiveShown ? id + active : undefined}
      tabIndex={count > 0 ? 0 : -1}
      style={{ height: room(Infinity), minHeight: room(2) }}
      onScroll={onScroll}
      onKeyDown={onKeyDown}
      onBlur={() => pointAt(undefined)}
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && onPoint?.(undefined)}
    >
      <ol aria-label={label} style={{ height: `${shown}px` }}>
        {range(first, end).map((index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the list takes the keys
          <li
            // Rows that leave the view are used again.
            key={index % (Math.ceil(height / rowUnit) + 2)}
            id={index === active ? id + index : undefined}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ height: `${rowUnit}px`, top: `${scrollTop + index * rowUnit - offset}px` }}
            onClick={() => onChoose?.(index)}
            onPointerMove={() => onPoint?.(index)}
            onPointerDown={() => onPoint?.(index)}
          >
            {row(index)}
          </li>
        ))}
      </ol>
    </div>
  );
}
