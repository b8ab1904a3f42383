import { useRef } from "preact/hooks";
import { Button } from "./controls.tsx";

/** The browser needs the address until it has begun to save. */
const ADDRESS_LIFE_MS = 60_000;

export function FileButton(props: { class?: string; label?: string; onOpen(files: File[]): void }) {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    props.onOpen([...(currentTarget.files ?? [])]);
    // Clearing the field lets the user open the same file again.
    currentTarget.value = "";
  };
  return (
    <>
      <Button
        text={props.label ?? "Open file"}
        class={props.class}
        onClick={() => input.current?.click()}
      />
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}

export function saveAs(name: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}
