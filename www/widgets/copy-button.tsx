import { useSignal } from "@preact/signals";

const FEEDBACK_MS = 1600;

/** Says whether it worked. The text may take a while, but Safari wants the clipboard claimed at once. */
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
  return (
    <button
      type="button"
      class="quiet"
      aria-label={feedback.value || `Copy ${what}`}
      aria-live="polite"
      onClick={onClick}
    >
      {feedback.value || "Copy"}
    </button>
  );
}
