import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface Measured {
  width: number;
  height: number;
  ratio: number;
}

/** An element's size in CSS pixels, and the pixel ratio, as they change. */
export function useSize(ref: RefObject<HTMLElement | null>): Signal<Measured> {
  const size = useSignal({ width: 0, height: 0, ratio: 1 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const listening = new AbortController();
    const measure = () => {
      const width = element.clientWidth;
      const height = element.clientHeight;
      const ratio = devicePixelRatio;
      const old = size.peek();
      if (width !== old.width || height !== old.height || ratio !== old.ratio)
        size.value = { width, height, ratio };
    };
    // Moving to another screen changes the ratio and nothing else.
    const watchRatio = () => {
      measure();
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchRatio, { once: true, signal: listening.signal });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    watchRatio();
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [ref, size]);
  return size;
}
