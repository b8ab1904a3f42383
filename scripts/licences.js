// The licence notices of all that the page holds: its packages, its font and its crates.

import { readFileSync } from "node:fs";
import { build } from "vite";
import { asText, crateNotices, noticeOf } from "./notices.js";
import { FONT, TARGET } from "./setup.js";

export async function pageLicences() {
  const license = { fileName: "packages.json" };
  const { output } = await build({ logLevel: "warn", build: { write: false, license } });
  const { source } = output.find(({ fileName }) => fileName === license.fileName);
  const packages = JSON.parse(source).map(({ name, version, identifier, text }) => ({
    title: `${name} ${version} (${identifier})`,
    texts: text ? [text] : [],
  }));
  // Vite does not know where the cut font comes from.
  const font = noticeOf(JSON.parse(readFileSync(`${FONT}/package.json`, "utf8")), FONT);
  const crates = crateNotices(TARGET, ["--no-default-features", "--features=wasm"]);
  return asText([...packages, font, ...crates]);
}
