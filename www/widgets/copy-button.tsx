import { useSignal } from "@preact/signals";

const FEEDBACK_MS = 1600;

/** The text may take a while. The clipboard is claimed at once, as Safari demands. */
export async function copy(text: Promise<string>) {
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export function CopyButton({ what, text }: { what: string; text(): Promise<string> }) {
  const feedback = useSignal("");
  const onClick = async () => {
    feedback.value = await copy(text()).then(
      () => "Copied",
      () => "The browser refused",
    );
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
