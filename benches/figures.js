// How the benchmarks print what they measure.

const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");
export const ms = (micros) => (micros ? `${figure(micros / 1000)} ms` : "too large");
export const mib = (bytes) => `${Math.round(bytes / 2 ** 20)} MiB`;
export const times = (ratio) => `${figure(ratio)} ×`;

export function table(title, rows) {
  console.log(`\n## ${title}\n`);
  for (const [index, cells] of rows.entries()) {
    console.log(`| ${cells.join(" | ")} |`);
    if (index === 0) console.log(`|${"---|".repeat(cells.length)}`);
  }
}
