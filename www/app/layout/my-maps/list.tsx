import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../../widgets/controls.tsx";
import { IconButton } from "../../../widgets/icon.tsx";
import { type Card, cardWithId, kindOf, nameOf } from "../../library/card.ts";
import type { MyMaps } from "../../library/my-maps.ts";
import { useWorkspace } from "../../workspace/context.ts";
import { Thumbnail, Thumbnails } from "./thumbnails.tsx";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function List({ myMaps, onOpen }: { myMaps: MyMaps; onOpen(): void }) {
  const workspace = useWorkspace();
  const thumbnails = useMemo(() => new Thumbnails(myMaps, workspace.player), [myMaps, workspace]);
  useEffect(() => {
    workspace.editor.flush();
    void myMaps.refresh();
    return () => thumbnails.dispose();
  }, [myMaps, thumbnails, workspace]);
  const cards = myMaps.cards.value;
  const current = cardWithId(cards, workspace.library.ownId.value ?? "");
  const open = ({ id }: Card) => {
    onOpen();
    void workspace.reopen({ map: id });
  };
  return (
    <>
      {cards.length === 0 && (
        <p class="hint">
          Each map that you paste, open, type or draw is kept here, in this browser.
        </p>
      )}
      <ol aria-label="My maps" hidden={cards.length === 0}>
        {cards.map((card) => (
          <Entry
            key={card.id}
            {...{ card, myMaps, thumbnails, open }}
            isCurrent={card === current}
          />
        ))}
      </ol>
      <Deleted myMaps={myMaps} />
    </>
  );
}

interface EntryProps {
  card: Card;
  myMaps: MyMaps;
  thumbnails: Thumbnails;
  isCurrent: boolean;
  open(card: Card): void;
}

function Entry({ card, myMaps, thumbnails, isCurrent, open }: EntryProps) {
  const [isRenaming, entry] = [useSignal(false), useRef<HTMLLIElement>(null)];
  const [name, kind] = [nameOf(card), kindOf(card)];
  const rename = (wanted: string | undefined, keepsFocus: boolean) => {
    if (!isRenaming.value) return;
    isRenaming.value = false;
    if (wanted !== undefined && wanted !== name) void myMaps.rename(card.id, wanted);
    if (keepsFocus) entry.current?.querySelector<HTMLElement>(".rename")?.focus();
  };
  const startRenaming = () => {
    isRenaming.value = true;
  };
  return (
    <li ref={entry} class={isCurrent ? "current" : ""}>
      <button type="button" class="open" aria-current={isCurrent} onClick={() => open(card)}>
        <Thumbnail card={card} thumbnails={thumbnails} />
        <b>{name}</b>
        <span>{kind !== name && kind}</span>
        <time dateTime={new Date(card.date).toISOString()}>{DATE.format(card.date)}</time>
      </button>
      {isRenaming.value && <NameField name={name} onDone={rename} />}
      <IconButton icon="rename" label={`Rename ${name}`} onClick={startRenaming} />
      <IconButton icon="delete" label={`Delete ${name}`} onClick={() => myMaps.delete(card.id)} />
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
  const [deleted, bar] = [myMaps.deleted.value, useRef<HTMLDivElement>(null)];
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
