// Licence notices: those of the crates in a build, and any as one text. Needs no package.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, outputOf } from "./shell.js";

const read = (...path) => readFileSync(join(...path), "utf8").trim();
const cargo = (...args) =>
  outputOf("cargo", [...args, "--locked"]) ?? fail(`This failed: cargo ${args.join(" ")}`);

/** A package's notice, from the licence files in its folder. */
export function noticeOf({ name, version, license }, folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name),
  );
  const texts = files.map((file) => read(folder, file.name));
  return { title: `${name} ${version} (${license})`, texts };
}

/** `cargo tree` knows what is linked for one target and its features: no macro, and no test's crate. */
export function crateNotices(target, features = []) {
  const edges = ["--edges=normal,no-proc-macro", "--prefix=none"];
  const linked = cargo("tree", `--target=${target}`, ...features, ...edges).split("\n");
  const metadata = cargo(
    "metadata",
    `--filter-platform=${target}`,
    ...features,
    "--format-version=1",
  );
  const crates = JSON.parse(metadata).packages.filter(({ name, version }) =>
    linked.some((line) => `${line} `.startsWith(`${name} v${version} `)),
  );
  const sysroot = outputOf("rustc", ["--print", "sysroot"]).trim();
  const standardLibrary = {
    title: "The Rust standard library, by the Rust Project Developers (MIT OR Apache-2.0)",
    texts: [read(sysroot, "share/doc/rust/licenses/Apache-2.0.txt")],
  };
  return [...crates.map((each) => noticeOf(each, dirname(each.manifest_path))), standardLibrary];
}

/** Each licence is given once, under the names of all that carry it. */
export function asText(notices) {
  const licences = new Map();
  for (const { title, texts } of notices) {
    for (const text of texts.length > 0 ? texts : ["It comes with no copy of its licence."]) {
      const words = text.replace(/\s+/g, " ");
      if (!licences.has(words)) licences.set(words, { titles: new Set(), text });
      licences.get(words).titles.add(title);
    }
  }
  const rule = "=".repeat(80);
  const sections = [...licences.values()].map(({ titles, text }) =>
    [rule, ...titles, rule, "", text.replaceAll("\r", ""), ""].join("\n"),
  );
  // Without the byte-order mark, a browser guesses the encoding of a text file.
  return ["\ufeffThe licences of mazetrace, and of the works that it includes\n", ...sections].join(
    "\n",
  );
}
