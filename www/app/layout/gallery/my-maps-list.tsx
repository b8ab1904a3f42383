import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../widgets/controls.tsx";
import { FileButton } from "../../../widgets/files.tsx";
import { IconButton } from "../../../widgets/icon.tsx";
import { useOneTabStop } from "../../../widgets/use-one-tab-stop.ts";
import type { MyMaps } from "../../library/my-maps.ts";
import { kindOf, nameOf } from "../../library/saved-map.ts";
import type { Entry } from "../../library/store.ts";
import { exportMaps, importMaps } from "../../workspace/backups.ts";
import { useWorkspace } from "../../workspace/context.ts";
import { OwnThumbnail } from "./thumbnail.tsx";
import { useMyMaps } from "./use-my-maps.ts";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function MyMapsList({ onOpen }: { onOpen(): void }) {
  const workspace = useWorkspace();
  const { entries, current } = useMyMaps();
  const oneTabStop = useOneTabStop<HTMLOListElement>();
  const { myMaps } = workspace.library;
  if (!myMaps) return null;
  const open = ({ id }: Entry) => {
    onOpen();
    void workspace.reopen({ map: id });
  };
  return (
    <div onClickCapture={ignoreSecondClick}>
      {entries.length === 0 && (
        <p class="hint">
          Each map that you paste, open, type or draw is kept here, in this browser.
        </p>
      )}
      <ol {...oneTabStop} aria-label="My maps" hidden={entries.length === 0}>
        {entries.map((info) => (
          <Row key={info.id} {...{ info, myMaps, open }} isCurrent={info === current} />
        ))}
      </ol>
      <Deleted myMaps={myMaps} />
      <div class="backup">
        {entries.length > 0 && (
          <Button text="Export all" class="quiet" onClick={() => exportMaps(workspace)} />
        )}
        <FileButton
          label="Import"
          class="quiet"
          onOpen={([file]) => file && void importMaps(workspace, file)}
        />
      </div>
    </div>
  );
}

/**
 * After a deletion, another Delete button or Undo lies under the pointer. A double click must not
 * press it.
 */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

interface RowProps {
  info: Entry;
  myMaps: MyMaps;
  isCurrent: boolean;
  open(info: Entry): void;
}

function Row({ info, myMaps, isCurrent, open }: RowProps) {
  const isRenaming = useSignal(false);
  const entry = useRef<HTMLLIElement>(null);
  const name = nameOf(info);
  const kind = kindOf(info);
  const rename = (wanted: string | undefined, keepsFocus: boolean) => {
    if (!isRenaming.value) return;
    isRenaming.value = false;
    if (wanted !== undefined && wanted !== name) void myMaps.rename(info.id, wanted);
    if (keepsFocus) entry.current?.querySelector<HTMLElement>(".rename")?.focus();
  };
  const startRenaming = () => {
    isRenaming.value = true;
  };
  return (
    <li ref={entry} class={isCurrent ? "current" : ""}>
      <button type="button" class="open" aria-current={isCurrent} onClick={() => open(info)}>
        <OwnThumbnail info={info} width={72} height={56} />
        <b>{name}</b>
        <span>{kind !== name && kind}</span>
        <time dateTime={new Date(info.date).toISOString()}>{DATE.format(info.date)}</time>
      </button>
      {isRenaming.value && <NameField name={name} onDone={rename} />}
      <IconButton icon="rename" label={`Rename ${name}`} onClick={startRenaming} />
      <IconButton icon="delete" label={`Delete ${name}`} onClick={() => myMaps.delete(info)} />
    </li>
  );
}

function NameField(props: {
  name: string;
  onDone(name: string | undefined, byKey: boolean): void;
}) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
    // A click outside closes the menu before the field hears of it.
    return () => props.onDone(field.current?.value, false);
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    props.onDone(event.key === "Enter" ? field.current?.value : undefined, true);
  };
  return (
    <input
      ref={field}
      aria-label="Name"
      maxLength={80}
      defaultValue={props.name}
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget }) => props.onDone(currentTarget.value, false)}
    />
  );
}

function Deleted({ myMaps }: { myMaps: MyMaps }) {
  const deleted = myMaps.deleted.value;
  const bar = useRef<HTMLDivElement>(null);
  const countBefore = useRef(deleted.length);
  // The button that had the focus has gone with its map, or with the last deletion.
  useLayoutEffect(() => {
    if (deleted.length === countBefore.current) return;
    countBefore.current = deleted.length;
    (
      bar.current?.querySelector("button") ?? bar.current?.parentElement?.querySelector("button")
    )?.focus();
  }, [deleted.length]);
  const last = deleted.at(-1);
  return (
    <div class="deleted" ref={bar} aria-live="polite">
      {last && <span>Deleted “{nameOf(last)}”</span>}
      {last && (
        <Button
          text="Undo"
          aria-label="Undo deleting"
          class="quiet"
          onClick={() => myMaps.undelete()}
        />
      )}
    </div>
  );
}
