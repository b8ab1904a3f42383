// The licence notices of all that the page holds: its packages, its font and its crates.

import { readFileSync } from "node:fs";
import { build } from "vite";
import { PYODIDE } from "./guest.js";
import { asText, crateNotices, noticeOf } from "./notices.js";
import { FONT, TARGET } from "./setup.js";

/** Pyodide's package comes without its licences, so they are kept here. */
function pythonNotices() {
  const { name, version, license } = JSON.parse(readFileSync(`${PYODIDE}/package.json`, "utf8"));
  const textOf = (name) => readFileSync(`scripts/licences/${name}.txt`, "utf8").trim();
  const origin = `Pyodide is included unchanged. It is built with Emscripten (MIT) from CPython and the
libraries of its standard modules. Its source, with their notices, is at https://github.com/pyodide/pyodide.`;
  return [
    { title: `${name} ${version} (${license})`, texts: [`${origin}\n\n${textOf("pyodide")}`] },
    { title: "CPython, within Pyodide (Python-2.0)", texts: [textOf("python")] },
  ];
}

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
  return asText([...packages, font, ...pythonNotices(), ...crates]);
}
