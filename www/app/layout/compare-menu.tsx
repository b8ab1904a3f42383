import { ORDERS } from "#codes";
import { capitalised, spelledOut } from "../../base/words.ts";
import type { Variation } from "../../core/jobs.ts";
import { usePlayer } from "../../player/ui/context.ts";
import { Button, Select } from "../../widgets/controls.tsx";
import { Menu } from "../../widgets/menu.tsx";

export function CompareMenu() {
  const player = usePlayer();
  const { comparison, film } = player;
  const rules = comparison.rules.value;
  if (!rules || !film.value) return null;
  const offers = rules.offers(film.value);
  const now = comparison.film.value ? comparison.variation.value : undefined;
  const menu = (close: () => void) => {
    const row = ([name, offered]: [string, Variation | undefined]) => (
      <Button
        text={name}
        key={name}
        class="row"
        aria-current={isSame(offered, now) ? "true" : undefined}
        onClick={() => {
          void player.compareWith(offered);
          close();
        }}
      />
    );
    return (
      <>
        <p class="hint">Play another search beside this one</p>
        {offers.map(row)}
        {rules.reordered && <Orders usual={rules.reordered} now={now ?? rules.reordered} />}
        {now && row(["Stop comparing", undefined])}
      </>
    );
  };
  return (
    <Menu button={{ class: "drops", children: "Compare" }} class="choices">
      {menu}
    </Menu>
  );
}

function isSame(one: Variation | undefined, other: Variation | undefined): boolean {
  return one?.search === other?.search && one?.order === other?.order;
}

function Orders({ usual, now }: { usual: Variation; now: Variation }) {
  const player = usePlayer();
  const choose = (order: string) => {
    const chosen = { ...now, order: order || usual.order };
    void player.compareWith(isSame(chosen, usual) ? undefined : chosen);
  };
  return (
    <Select
      label="Order of directions"
      value={now.order === usual.order ? "" : now.order}
      options={ORDERS.map((each) =>
        each === usual.order ? ["", "Another order…"] : [each, capitalised(spelledOut(each))],
      )}
      onChoose={choose}
    />
  );
}
