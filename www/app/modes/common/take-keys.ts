/** The arrow keys belong to a mode as soon as it, or a level, is chosen by the keyboard. */
export function takeKeys() {
  if (document.activeElement?.matches(":focus-visible"))
    document.getElementById("mode")?.focus({ preventScroll: true });
}
