// Door maps with knots in them. The textbook search cannot finish any of them.

import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { mib, ms, table } from "./figures.js";
import { quantile } from "./page.js";

export function reportHard() {
  const args = ["bench", "--locked", "--quiet", "--bench", "native", "--", "--hard"];
  const { hard, packed, tooHard } = JSON.parse(
    execFileSync("cargo", args, { stdio: ["ignore", "pipe", "inherit"] }),
  );
  const maps = hard.map(({ path, command }) => ({ name: basename(path, ".txt"), ...command }));
  const times = maps.map(({ micros }) => micros);
  table("Hard door maps, by the command", [
    ["Map", "Time", "Memory"],
    ...maps
      .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .map(({ name, micros, bytes }) => [name, ms(micros), mib(bytes)]),
    ["the median", ms(quantile(times, 0.5)), ""],
    ["all", ms(times.reduce((sum, micros) => sum + micros)), ""],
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
