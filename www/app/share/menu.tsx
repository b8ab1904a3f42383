import { useRef } from "preact/hooks";
import { Button } from "../../widgets/controls.tsx";
import { Icon, type IconName } from "../../widgets/icon.tsx";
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
  const disabled = !workspace.player.film.value;
  const button = (icon: IconName, label: string, rest: object) => (
    <button type="button" class="share" aria-label={label} {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <>
      {button("link", "Copy link", { onClick: () => copyLink(workspace, modes) })}
      {button("download", "Export", { popovertarget: "exports", disabled })}
      <div id="exports" class="menu" popover="auto" ref={menu}>
        {FILES.map(([name, label]) => (
          <Button text={label} key={name} class="row" onClick={() => choose(name)} />
        ))}
      </div>
    </>
  );
}
