import { Button } from "../../widgets/controls.tsx";
import { Icon, type IconName } from "../../widgets/icon.tsx";
import { Menu } from "../../widgets/menu.tsx";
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
  const button = (icon: IconName, label: string) => ({
    class: "share",
    "aria-label": label,
    children: [<Icon key="icon" name={icon} />, <span key="label">{label}</span>],
  });
  const disabled = !workspace.player.film.value;
  return (
    <>
      <button
        type="button"
        {...button("link", "Copy link")}
        onClick={() => copyLink(workspace, modes)}
      />
      <Menu button={{ ...button("download", "Export"), disabled }} class="exports">
        {(close) =>
          FILES.map(([name, label]) => {
            const choose = () => {
              close();
              void saveFile(workspace, name);
            };
            return <Button text={label} key={name} class="row" onClick={choose} />;
          })
        }
      </Menu>
    </>
  );
}
