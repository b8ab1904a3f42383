// Door maps with knots in them, beside the first release.

import { execFileSync, spawnSync } from "node:child_process";
import { basename } from "node:path";
import { BASELINE, baselineCommand } from "./baseline.js";
import { mib, ms, table, times } from "./figures.js";
import { quantile } from "./page.js";

const GAVE_UP = 3;

function onceBy(command, path) {
  const start = performance.now();
  const { status } = spawnSync(command, ["solve", "--json", path]);
  return { micros: 1000 * (performance.now() - start), hasGivenUp: status === GAVE_UP };
}

export function reportHard() {
  const baseline = baselineCommand();
  const args = ["bench", "--locked", "--quiet", "--bench", "native", "--", "--hard"];
  const { hard, packed, tooHard } = JSON.parse(
    execFileSync("cargo", args, { stdio: ["ignore", "pipe", "inherit"] }),
  );
  const maps = hard.map(({ path, command }) => ({
    name: basename(path, ".txt"),
    before: onceBy(baseline, path),
    ...command,
  }));
  const [before, now] = [maps.map((map) => map.before.micros), maps.map((map) => map.micros)];
  const sum = (values) => values.reduce((total, value) => total + value);
  table("Hard door maps, by the command", [
    ["Map", BASELINE, "mazetrace", "Memory"],
    ...maps
      .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .map(({ name, before, micros, bytes }) => [
        name,
        `${ms(before.micros)}${before.hasGivenUp ? ", gave up" : ""}`,
        ms(micros),
        mib(bytes),
      ]),
    ["the median", ms(quantile(before, 0.5)), ms(quantile(now, 0.5)), ""],
    ["all", ms(sum(before)), ms(sum(now)), times(sum(before) / sum(now))],
  ]);
  table("Packed door maps, with a second for each", [
    ["Doors", "Maps", "Exact", "Not exact, with a route", "Median"],
    ...packed.map(({ doors, micros, exact, withARoute }) => [
      doors,
      micros.length,
      exact,
      withARoute,
      ms(quantile(micros, 0.5)),
    ]),
  ]);
  console.log(
    `\nIn a second, too-hard.txt gives ${JSON.stringify(tooHard.gaveUp ?? tooHard.turns)}.`,
  );
}
