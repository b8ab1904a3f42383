/** Gives the stage the focus. The arrow keys belong to a mode as soon as it, or a level, is chosen. */
export function takeKeys() {
  document.getElementById("mode")?.focus({ preventScroll: true });
}
