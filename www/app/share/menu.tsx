import { useRef } from "preact/hooks";
import { Icon } from "../../widgets/icon.tsx";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { useWorkspace } from "../workspace/context.ts";
import { copyLink, saveFile } from "./actions.ts";
import type { FileName } from "./exports.ts";

const FILES: [FileName, string][] = [
  ["mazetrace.png", "This frame (PNG)"],
  ["mazetrace.gif", "The animation (GIF)"],
  ["trace.jsonl", "The trace (JSON Lines)"],
  ["output.txt", "The result (output.txt)"],
  ["map.txt", "The map, as text"],
  ["map-quoted.txt", "The map, as a quoted list"],
];

export function ShareButtons({ modes }: { modes: ModeSwitcher }) {
  const workspace = useWorkspace();
  const menu = useRef<HTMLDivElement>(null);
  const choose = (name: FileName) => {
    menu.current?.hidePopover();
    void saveFile(workspace, name);
  };
  return (
    <>
      <button
        type="button"
        class="share"
        aria-label="Copy link"
        onClick={() => copyLink(workspace, modes)}
      >
        <Icon name="link" />
        <span>Copy link</span>
      </button>
      <button
        type="button"
        class="share"
        aria-label="Export"
        popovertarget="exports"
        disabled={!workspace.player.film.value}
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
    </>
  );
}
