import { useRef } from "preact/hooks";
import { examples } from "#core";
import { Help } from "./help.tsx";
import { example, openFile, ownMap, replaceText } from "./map/document.ts";
import { PUZZLE_NAMES } from "./words.ts";

export function Header() {
  return (
    <header>
      <h1>mazetrace</h1>
      <Gallery />
      <span class="spacer" />
      <OpenButton />
      <Help />
    </header>
  );
}

function Gallery() {
  const gallery = examples();
  const pick = (name: string) =>
    replaceText(gallery.find((each) => each.name === name)?.map ?? ownMap.value);
  return (
    <select
      class="gallery"
      aria-label="Examples"
      value={example.value?.name ?? ""}
      onChange={({ currentTarget }) => pick(currentTarget.value)}
    >
      {(ownMap.value || !example.value) && <option value="">Your map</option>}
      {Object.entries(PUZZLE_NAMES).map(([puzzle, label]) => (
        <optgroup key={puzzle} label={label}>
          {gallery
            .filter((each) => each.puzzle === puzzle)
            .map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

function OpenButton() {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) void openFile(file);
    // So that the same file can be opened again.
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        Open file
      </button>
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}
