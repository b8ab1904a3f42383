import { useEffect } from "preact/hooks";
import type { Entry } from "../../library/store.ts";
import { useWorkspace } from "../../workspace/context.ts";

/** The user's maps, and the one among them that is showing. */
export function useMyMaps(): { entries: Entry[]; current?: Entry } {
  const { editor, library } = useWorkspace();
  const { myMaps } = library;
  useEffect(() => {
    // Another tab may have changed the list meanwhile.
    const refresh = () => myMaps?.refresh();
    editor.flush();
    void refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [editor, myMaps]);
  const entries = myMaps?.entries.value ?? [];
  const ownId = library.ownId.value ?? "";
  return {
    entries,
    current: entries.find(({ id, copies }) => id === ownId || copies?.includes(ownId)),
  };
}
