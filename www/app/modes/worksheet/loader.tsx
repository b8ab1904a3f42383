import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWorkspace } from "../../workspace/context.ts";

const FETCH_FAILED = "The worksheets could not be fetched. Check your connection.";

/** Shows the worksheets while they are wanted. The page's first picture does not wait for their code. */
export function Worksheets() {
  const { wantsWorksheet, toast } = useWorkspace();
  const code = useSignal<typeof import("./dialog.tsx") | undefined>(undefined);
  const close = () => {
    wantsWorksheet.value = false;
  };
  useEffect(() => {
    if (!wantsWorksheet.value) return;
    import("./dialog.tsx").then(
      (fetched) => {
        code.value = fetched;
      },
      () => {
        close();
        toast.value = { text: FETCH_FAILED, action: ["Reload", () => location.reload()] };
      },
    );
  }, [wantsWorksheet.value]);
  return wantsWorksheet.value && code.value ? <code.value.WorksheetDialog onClose={close} /> : null;
}
