import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { FullSolver } from "../core/full/jobs.ts";
import { DARK, LIGHT, type Palette } from "../scene/palette.ts";
import { FONT } from "../scene/surface.ts";

/** What a player needs of the world around it. */
export interface Environment {
  palette: ReadonlySignal<Palette>;
  prefersStillness: ReadonlySignal<boolean>;
  /** A canvas has to be drawn again once its font has arrived. */
  hasFont: ReadonlySignal<boolean>;
  /** Calls `tick` for each picture with the seconds since the last, until the result is called. */
  animate(tick: (seconds: number) => void): () => void;
  /** Fetches a part that the first picture does without. If that fails, the user is told. */
  fetchPart<T>(load: () => Promise<T>): Promise<T | undefined>;
  /** Whether the board lies in a page that the wheel scrolls. It then zooms only with Ctrl. */
  isGuest?: boolean;
  /** One such part: the solver for all jobs but recording. */
  fullSolver(): Promise<FullSolver | undefined>;
}

/** Without `loadFull`, a player does only what needs the first module. */
export function browserEnvironment(
  onFetchFailure: () => void,
  loadFull?: () => Promise<FullSolver>,
): Environment {
  const [isDark, hasFont] = [media("(prefers-color-scheme: dark)"), signal(false)];
  // Safari fires no `loadingdone`. If the font never comes, the system's stays.
  document.fonts.load(`1em ${FONT}`).then(() => {
    hasFont.value = true;
  }, console.warn);
  const palette = computed(() => (isDark.value ? DARK : LIGHT));
  const prefersStillness = media("(prefers-reduced-motion: reduce)");
  const fetchPart = <T>(load: () => Promise<T>) => load().catch(() => void onFetchFailure());
  let fetching: Promise<FullSolver | undefined> | undefined;
  const fullSolver = async () => {
    fetching ??= loadFull && fetchPart(loadFull);
    const solver = await fetching;
    // After a failure, the next need tries again.
    if (!solver) fetching = undefined;
    return solver;
  };
  return { palette, prefersStillness, hasFont, animate, fetchPart, fullSolver };
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

function animate(tick: (seconds: number) => void) {
  let before = performance.now();
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    tick(Math.max(0, now - before) / 1000);
    before = now;
  });
  return () => cancelAnimationFrame(request);
}
