import { useSignal } from "@preact/signals";
import { Button } from "./controls.tsx";

const FEEDBACK_MS = 1600;

/**
 * Copies a text, and returns true if that worked. The text comes as a promise, because Safari wants
 * the clipboard claimed at once.
 */
export async function copy(text: Promise<string>): Promise<boolean> {
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

export function CopyButton({ what, text }: { what: string; text(): Promise<string> }) {
  const feedback = useSignal("");
  const onClick = async () => {
    feedback.value = (await copy(text())) ? "Copied" : "The browser refused";
    setTimeout(() => {
      feedback.value = "";
    }, FEEDBACK_MS);
  };
  const spoken = { "aria-label": feedback.value || `Copy ${what}`, "aria-live": "polite" } as const;
  return <Button text={feedback.value || "Copy"} class="quiet" {...spoken} onClick={onClick} />;
}
