const CONTROLS = "button:enabled, select:enabled, input:enabled, textarea, [tabindex='0']";

/** When the control that has the keyboard's focus goes away or is disabled, one near it takes over. */
export function keepFocus(root: HTMLElement) {
  let path: Element[] = [];
  root.addEventListener("focusin", (event) => {
    const elements = event.composedPath().filter((node) => node instanceof Element);
    path = elements[0].matches(":focus-visible") ? elements : [];
  });
  root.addEventListener("pointerdown", () => {
    path = [];
  });
  const isUsable = (element: Element) =>
    element.isConnected &&
    !element.matches(":disabled") &&
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === "visible";
  const observer = new MutationObserver(() => {
    const [last] = path;
    // In a frame, the user may have gone on to its page.
    if (!document.hasFocus()) return;
    if (!last || (last.isConnected && !last.matches(":disabled"))) return;
    const near = path
      .slice(1)
      .flatMap((holder) => [...holder.querySelectorAll<HTMLElement>(CONTROLS)]);
    const heir = near.find(isUsable);
    path = [];
    heir?.focus();
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
