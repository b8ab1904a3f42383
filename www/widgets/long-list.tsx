// A list that draws only the rows in view, so that it can have millions.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp, range } from "../base/maths.ts";
import { useSize } from "./use-size.ts";

/** Browsers cap an element's height. A taller list scrolls by more than a pixel a pixel. */
const TALLEST = 4_000_000;

interface Props {
  label: string;
  count: number;
  rowHeight?: number;
  /** The row to keep in view. */
  current: number;
  /** How many rows there is room for, whatever their count, so that what is below stands still. */
  rowsShown: number;
  /** Whether the rows have nothing to focus, so that the list itself has to take the keys. */
  isPlain?: boolean;
  row(index: number): ComponentChildren;
}

export function LongList({
  label,
  count,
  rowHeight = 24,
  rowsShown,
  isPlain,
  current,
  row,
}: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const { height } = useSize(scroller).value;
  const [, redraw] = useState(0);
  // `offset` is the list's own position, which a scroll bar is too coarse to hold.
  const view = useRef({ offset: 0, scrollTop: 0, followed: -1 }).current;
  const full = count * rowHeight;
  const shown = Math.min(full, TALLEST);
  const stretch = shown > height ? (full - height) / (shown - height) : 1;

  if (view.followed !== current && current >= 0 && height > 0) {
    view.followed = current;
    view.offset = clamp(view.offset, (current + 1) * rowHeight - height, current * rowHeight);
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

  const first = Math.max(0, Math.floor(offset / rowHeight) - 1);
  const end = Math.min(count, Math.ceil((offset + height) / rowHeight) + 1);
  return (
    <div
      class="long-list"
      ref={scroller}
      onScroll={onScroll}
      tabIndex={isPlain ? 0 : undefined}
      style={{ height: `${rowsShown * rowHeight}px` }}
    >
      <ol aria-label={label} style={{ height: `${shown}px` }}>
        {range(first, end).map((index) => (
          <li
            // Rows that leave the view are used again.
            key={index % (Math.ceil(height / rowHeight) + 4)}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ height: `${rowHeight}px`, top: `${scrollTop + index * rowHeight - offset}px` }}
          >
            {row(index)}
          </li>
        ))}
      </ol>
    </div>
  );
}
