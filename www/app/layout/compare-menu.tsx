import { ORDERS } from "#codes";
import { capitalised, spelledOut } from "../../base/words.ts";
import type { Variation } from "../../core/jobs.ts";
import { USUAL } from "../../player/comparison.ts";
import { usePlayer } from "../../player/ui/context.ts";
import { Button, Select } from "../../widgets/controls.tsx";
import { Menu } from "../../widgets/menu.tsx";

const OFFERED: [string, Variation][] = [
  ["Breadth-first", { ...USUAL, strategy: "breadth-first" }],
  ["Right before down", { ...USUAL, order: "RDLU" }],
  ["Clockwise from up", { ...USUAL, order: "URDL" }],
];

export function CompareMenu() {
  const { variation, isWanted } = usePlayer().comparison;
  const { strategy, order } = variation.value;
  const menu = (close: () => void) => {
    const row = ([name, offered]: [string, Variation]) => (
      <Button
        text={name}
        key={name}
        class="row"
        aria-current={offered.strategy === strategy && offered.order === order ? "true" : undefined}
        onClick={() => {
          variation.value = offered;
          close();
        }}
      />
    );
    return (
      <>
        <p class="hint">Play another search beside this one</p>
        {OFFERED.map(row)}
        <Select
          label="Order of directions"
          value={order === USUAL.order ? "" : order}
          options={ORDERS.map((each) =>
            each === USUAL.order ? ["", "Another order…"] : [each, capitalised(spelledOut(each))],
          )}
          onChoose={(chosen) => {
            variation.value = { strategy, order: chosen || USUAL.order };
          }}
        />
        {isWanted.value && row(["Stop comparing", USUAL])}
      </>
    );
  };
  return (
    <Menu button={{ class: "drops", children: "Compare" }} class="choices">
      {menu}
    </Menu>
  );
}
