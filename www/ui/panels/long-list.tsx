// A list that draws only the rows in view, so that it can have millions.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../playback/maths.ts";
import { useSize } from "../use-size.ts";

/** Browsers cap an element's height. A taller list scrolls by more than a pixel a pixel. */
const TALLEST = 4_000_000;

interface Props {
  label: string;
  count: number;
  rowHeight: number;
  /** The row to keep in view. */
  current: number;
  row(index: number): ComponentChildren;
}

export function LongList({ label, count, rowHeight, current, row }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const { height } = useSize(scroller).value;
  const [scrolled, anchor] = [useSignal(0), useRef({ scrollTop: 0, offset: 0 })];
  const full = count * rowHeight;
  const shown = Math.min(full, TALLEST);
  const stretch = shown > height ? (full - height) / (shown - height) : 1;

  // The list's own position, which a scroll bar is too coarse to hold.
  const isScrolledByUser = Math.abs(scrolled.value - anchor.current.scrollTop) > 1;
  let offset = isScrolledByUser ? scrolled.value * stretch : anchor.current.offset;
  const followed = useRef(-1);
  if (followed.current !== current && current >= 0 && height > 0) {
    followed.current = current;
    offset = clamp(offset, (current + 1) * rowHeight - height, current * rowHeight);
  }
  offset = clamp(offset, 0, Math.max(0, full - height));
  const scrollTop = offset / stretch;
  anchor.current = { scrollTop, offset };
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || Math.abs(scrolled.peek() - scrollTop) <= 1) return;
    element.scrollTop = scrollTop;
    scrolled.value = scrollTop;
  });

  const first = Math.max(0, Math.floor(offset / rowHeight) - 1);
  const end = Math.min(count, Math.ceil((offset + height) / rowHeight) + 1);
  return (
    <div
      class="long-list"
      ref={scroller}
      onScroll={({ currentTarget }) => {
        scrolled.value = currentTarget.scrollTop;
      }}
    >
      <ol aria-label={label} style={{ height: `${shown}px` }}>
        {Array.from({ length: Math.max(0, end - first) }, (_, at) => first + at).map((index) => (
          <li
            key={index}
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
