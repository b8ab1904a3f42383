import { Button } from "../../widgets/controls.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Menu } from "../../widgets/menu.tsx";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { useWorkspace } from "../workspace/context.ts";
import { copySnippet, saveFile } from "./actions.ts";
import type { FileName } from "./exports.ts";
import type { SnippetName } from "./snippets.ts";

const FILES: [FileName, string][] = [
  ["mazetrace.png", "This frame (PNG)"],
  ["mazetrace.gif", "The animation (GIF)"],
  ["trace.jsonl", "The trace (JSON Lines)"],
  ["output.txt", "The result (output.txt)"],
];
const MAP_FILES: typeof FILES = [
  ["map.txt", "The map, as text"],
  ["map-quoted.txt", "The map, as a quoted list"],
];

export function ShareMenu({ modes }: { modes: ModeSwitcher }) {
  const workspace = useWorkspace();
  const menu = (close: () => void) => {
    const row = (label: string, act: () => unknown) => (
      <Button
        text={label}
        key={label}
        class="row"
        onClick={() => {
          close();
          act();
        }}
      />
    );
    const copy = (label: string, name: SnippetName) =>
      row(label, () => copySnippet(workspace, modes, name));
    const { film, shown, isWithheld, activity } = workspace.player;
    const isCutShort = isWithheld.value && !activity.value?.reel?.();
    const file = ([name, label]: [FileName, string]) =>
      row(isCutShort && name === "mazetrace.gif" ? "The animation so far (GIF)" : label, () =>
        saveFile(workspace, name),
      );
    if (!film.value) return copy("Copy link", "link");
    const isWritable = !shown.value?.view.whyUnwritable?.(film.value);
    return (
      <>
        {copy("Copy link", "link")}
        <h2>Put it in your page</h2>
        {copy("Copy the <maze-trace> code", "element")}
        {copy("Copy the iframe code", "iframe")}
        <h2>Save</h2>
        {[...FILES, ...(isWritable ? MAP_FILES : [])].map(file)}
      </>
    );
  };
  const children = [<Icon key="icon" name="share" />, <span key="label">Share</span>];
  return (
    <Menu button={{ class: "drops shrinks", "aria-label": "Share", children }} class="choices">
      {menu}
    </Menu>
  );
}
