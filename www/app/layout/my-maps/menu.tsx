import { useFetched } from "../../../player/ui/context.ts";
import { Menu } from "../../../widgets/menu.tsx";
import { useWorkspace } from "../../workspace/context.ts";

const loadList = () => import("./list.tsx");

export function MyMapsMenu() {
  const { myMaps } = useWorkspace().library;
  const List = useFetched(loadList)?.List;
  if (!myMaps) return null;
  return (
    <Menu button={{ class: "drops", children: "My maps" }} class="my-maps">
      {(close) => (List ? <List myMaps={myMaps} onOpen={close} /> : <p class="hint">Loading…</p>)}
    </Menu>
  );
}
