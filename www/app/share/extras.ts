/** What goes with the board into another page or a picture. */
export interface Extras {
  hasLesson: boolean;
  hasLegend: boolean;
  /** True if an element, an iframe or a GIF plays over and over. */
  loops: boolean;
}

export const USUAL_EXTRAS: Extras = { hasLesson: false, hasLegend: true, loops: true };
