export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` has come on the way from `start` to `end`, from 0 to 1. */
export function within(value: number, start: number, end: number): number {
  return clamp((value - start) / (end - start), 0, 1);
}

export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** How many of the first `count` numbers pass a test that only turns from true to false. */
export function countWhile(count: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The whole numbers from `first` up to `end`. */
export function range(first: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
}
