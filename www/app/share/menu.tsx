import { type Signal, useSignal } from "@preact/signals";
import { Button, Checkbox } from "../../widgets/controls.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Menu } from "../../widgets/menu.tsx";
import type { ModeSwitcher } from "../modes/switcher.ts";
import { useWorkspace } from "../workspace/context.ts";
import { copySnippet, saveFile } from "./actions.ts";
import type { FileName } from "./exports.ts";
import { type Extras, USUAL_EXTRAS } from "./extras.ts";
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
  const extras = useSignal(USUAL_EXTRAS);
  const children = [<Icon key="icon" name="share" />, <span key="label">Share</span>];
  return (
    <Menu button={{ class: "drops shrinks", "aria-label": "Share", children }} class="choices">
      {(close) => <Choices modes={modes} extras={extras} close={close} />}
    </Menu>
  );
}

function Choices({
  modes,
  extras,
  close,
}: {
  modes: ModeSwitcher;
  extras: Signal<Extras>;
  close(): void;
}) {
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
    row(label, () =>
      copySnippet(workspace, modes, name, name === "link" && hasPrivateWork.value, extras.value),
    );
  const link = (
    <>
      {work?.askToShare && work.save().trim() !== (work.exercise?.() ?? "") && (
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
  const pictures: Files = [
    ["mazetrace.png", "This frame (PNG)"],
    ["mazetrace.gif", isCutShort ? "The animation so far (GIF)" : "The animation (GIF)"],
  ];
  const files = [...(isWithheld.value ? [] : RESULT_FILES), ...(isWritable ? MAP_FILES : [])];
  const save = ([name, label]: Files[number]) =>
    row(label, () => saveFile(workspace, name, extras.value));
  const extra = (label: string, name: keyof Extras) => (
    <Checkbox
      label={label}
      isOn={extras.value[name]}
      onSet={(isOn) => {
        extras.value = { ...extras.value, [name]: isOn };
      }}
    />
  );
  const print = () => {
    workspace.wantsWorksheet.value = true;
  };
  return (
    <>
      {link}
      {modes.activities.value.includes("predict") && row("Print as a worksheet", print)}
      <h2>For your page or your slides</h2>
      {extra("With the lesson", "hasLesson")}
      {extra("With the legend", "hasLegend")}
      {extra("Play in a loop", "loops")}
      {copy("Copy the <maze-trace> code", "element")}
      {copy("Copy the iframe code", "iframe")}
      {pictures.map(save)}
      {files.length > 0 && <h2>Save</h2>}
      {files.map(save)}
    </>
  );
}
