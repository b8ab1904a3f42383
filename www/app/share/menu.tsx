import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { copy } from "../../widgets/copy-button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { liveFilm } from "../session.ts";
import type { FileName } from "./exports.ts";

const FILES: [FileName, string][] = [
  ["mazetrace.png", "This frame (PNG)"],
  ["mazetrace.gif", "The animation (GIF)"],
  ["trace.jsonl", "The trace (JSON Lines)"],
  ["output.txt", "The result (output.txt)"],
  ["map.txt", "The map, as text"],
  ["map-quoted.txt", "The map, as a quoted list"],
];
const BRIEF_MS = 2500;

interface Toast {
  text: string;
  /** Null while it is not known. */
  share?: number | null;
  action?: [string, () => void];
}

const toast = signal<Toast | undefined>(undefined);
let task: AbortController | undefined;

function dismiss() {
  task?.abort();
  toast.value = undefined;
}

async function save(name: FileName) {
  dismiss();
  task = new AbortController();
  const { signal } = task;
  const onProgress = (share: number | null) => {
    if (!signal.aborted) toast.value = { text: `Making ${name}`, share };
  };
  onProgress(null);
  try {
    await (await import("./exports.ts")).download(name, { signal, onProgress });
    toast.value = undefined;
  } catch (error) {
    if (!signal.aborted)
      toast.value = { text: `${name} could not be made. ${(error as Error).message}` };
  }
}

async function copyLink() {
  dismiss();
  const link = import("./sharing.ts").then(({ currentLink }) => currentLink());
  const isCopied = await copy(link.then((made) => made ?? Promise.reject())).then(
    () => true,
    () => false,
  );
  const made = await link;
  if (!made) {
    toast.value = {
      text: "This map is too large for a link.",
      action: ["Save it as a file", () => save("text.txt")],
    };
  } else if (isCopied) {
    const shown = { text: "Link copied" };
    toast.value = shown;
    setTimeout(() => toast.peek() === shown && dismiss(), BRIEF_MS);
  } else {
    history.replaceState(null, "", made);
    toast.value = { text: "The browser refused to copy. The link is now in the address bar." };
  }
}

export function ShareButtons() {
  const menu = useRef<HTMLDivElement>(null);
  const choose = (name: FileName) => {
    menu.current?.hidePopover();
    void save(name);
  };
  return (
    <>
      <button type="button" class="share" aria-label="Copy link" onClick={copyLink}>
        <Icon name="link" />
        <span>Copy link</span>
      </button>
      <button
        type="button"
        class="share"
        aria-label="Export"
        popovertarget="exports"
        disabled={!liveFilm.value}
      >
        <Icon name="download" />
        <span>Export</span>
      </button>
      <div id="exports" class="menu" popover="auto" ref={menu}>
        {FILES.map(([name, label]) => (
          <button key={name} type="button" class="row" onClick={() => choose(name)}>
            {label}
          </button>
        ))}
      </div>
      <div aria-live="polite" class="toast-holder">
        {toast.value && <ToastCard {...toast.value} />}
      </div>
    </>
  );
}

function ToastCard({ text, share, action }: Toast) {
  return (
    <div class="toast">
      {text}
      {share !== undefined && <progress aria-label={text} value={share ?? undefined} />}
      {action && (
        <button type="button" class="primary" onClick={action[1]}>
          {action[0]}
        </button>
      )}
      <button type="button" class="quiet" onClick={dismiss}>
        {share === undefined ? "Close" : "Cancel"}
      </button>
    </div>
  );
}
