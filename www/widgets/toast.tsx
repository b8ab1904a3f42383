import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "./controls.tsx";

export interface Toast {
  text: string;
  /** How far some work has come. Null while that is not known. */
  share?: number | null;
  /** Something to copy by hand. */
  toCopy?: string;
  action?: [string, () => void];
  onClose?(): void;
}

export function ToastHolder({ toast }: { toast: Signal<Toast | undefined> }) {
  const { text, share, toCopy, action, onClose } = toast.value ?? {};
  const close = () => {
    onClose?.();
    toast.value = undefined;
  };
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent) =>
      key === "Escape" && share === undefined && close();
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  });
  return (
    <div aria-live="polite" class="toast-holder">
      {text && (
        <div class="toast">
          {text}
          {share !== undefined && <progress aria-label={text} value={share ?? undefined} />}
          {toCopy && (
            <textarea
              readOnly
              aria-label="Text to copy"
              value={toCopy}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
          {action && <Button text={action[0]} class="primary" onClick={action[1]} />}
          <Button text={share === undefined ? "Close" : "Cancel"} class="quiet" onClick={close} />
        </div>
      )}
    </div>
  );
}
