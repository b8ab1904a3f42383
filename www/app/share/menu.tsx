import { useSignal } from "@preact/signals";
import { Button, Checkbox } from "../../widgets/controls.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Menu } from "../../widgets/menu.tsx";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { useWorkspace } from "../workspace/context.ts";
import { copySnippet, saveFile } from "./actions.ts";
import type { FileName } from "./exports.ts";
import type { SnippetName } from "./snippets.ts";

type Files = [FileName, string][];

const RESULT_FILES: Files = [
  ["trace.jsonl", "The trace (JSON Lines)"],
  ["output.txt", "The result (output.txt)"],
];
const MAP_FILES: Files = [
  ["map.txt", "The map, as text"],
  ["map-quoted.txt", "The map, as a quoted list"],
];

export function ShareMenu({ modes }: { modes: ModeSwitcher }) {
  const children = [<Icon key="icon" name="share" />, <span key="label">Share</span>];
  return (
    <Menu button={{ class: "drops shrinks", "aria-label": "Share", children }} class="choices">
      {(close) => <Choices modes={modes} close={close} />}
    </Menu>
  );
}

function Choices({ modes, close }: { modes: ModeSwitcher; close(): void }) {
  const workspace = useWorkspace();
  const { film, shown, answerGuard, activity } = workspace.player;
  const { isWithheld } = answerGuard;
  const { work } = modes.mode.value;
  const hasPrivateWork = useSignal(false);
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
    row(label, () => copySnippet(workspace, modes, name, name === "link" && hasPrivateWork.value));
  const link = (
    <>
      {work?.askToShare && work.save().trim() && (
        <Checkbox
          label={work.askToShare}
          isOn={hasPrivateWork.value}
          onSet={(isOn) => {
            hasPrivateWork.value = isOn;
          }}
        />
      )}
      {copy("Copy link", "link")}
    </>
  );
  if (!film.value) return link;

  const isCutShort = isWithheld.value && !activity.value?.reel?.();
  const isWritable = !shown.value?.view.whyUnwritable?.(film.value);
  const files: Files = [
    ["mazetrace.png", "This frame (PNG)"],
    ["mazetrace.gif", isCutShort ? "The animation so far (GIF)" : "The animation (GIF)"],
    ...(isWithheld.value ? [] : RESULT_FILES),
    ...(isWritable ? MAP_FILES : []),
  ];
  return (
    <>
      {link}
      <h2>Put it in your page</h2>
      {copy("Copy the <maze-trace> code", "element")}
      {copy("Copy the iframe code", "iframe")}
      <h2>Save</h2>
      {files.map(([name, label]) => row(label, () => saveFile(workspace, name)))}
    </>
  );
}
