// Installs the npm package and the crate as a user would, each in an empty folder, and uses them.
// The git URL is that of a copy of what is staged, so that it does not matter how this was cloned.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { QUIET_FLAGS } from "../../scripts/chromium.js";
import { npm, root } from "../../scripts/shell.js";

const { version, bin } = JSON.parse(readFileSync("package.json", "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "mazetrace-packages-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET_FLAGS });

// The element does nothing in Node, where a server may import it to render a page.
const USE = `import "mazetrace/element";
import { solve, trace, turns } from "mazetrace";
const steps = [...trace("s.t")].filter(({ step }) => step === "enter");
export const result = [turns(["S| ", " O ", " |E"]), solve("s.t")[0].treasures?.[0].column, steps.length].join();
`;

const TYPED = `import type { Diagnostic, Options, Position, Puzzle, Report, Step, Strategy } from "mazetrace";
const [puzzle, search]: [Puzzle, Strategy] = ["maze", "a-star"];
const options: Options = { puzzle, search, wall: "#", start: "A", end: "1,3", order: "DRUL", strict: false, timeLimit: 5 };
const [report]: Report[] = solve("A.B", options);
export const parts: [Position?, Diagnostic[]?, number?] = [report.start, report.notices, report.gaveUp?.atLeast];
export const row = (step: Step): number => (step.step === "enter" ? step.row : 0);
// @ts-expect-error: rows are strings
turns([1]);
// @ts-expect-error: there is no such option
solve("SE", { breadthFirst: true });
`;

const PAGE = `<p></p><maze-trace>sttt</maze-trace>
<script type="module">import { result } from "./use.js"; document.querySelector("p").append(result);</script>
`;

function run(cwd, program, ...args) {
  return execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function folderWith(name, files) {
  const folder = join(scratch, name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Has all builds here start from our compiled dependencies. Nothing of our own code is taken along. */
function shareDependencies() {
  const target = join(scratch, "target");
  const isOurs = /^(lib)?(incremental|examples|mazetrace|xtask|student|core)\b/;
  const filter = (path) => !isOurs.test(basename(path));
  for (const folder of ["debug", "wasm", "wasm32-unknown-unknown/wasm"]) {
    const options = { recursive: true, preserveTimestamps: true, filter };
    cpSync(join(root, "target", folder), join(target, folder), options);
  }
  process.env.CARGO_TARGET_DIR = target;
}

function repositoryCopy() {
  const folder = join(scratch, "repository");
  run(root, "git", "checkout-index", "--all", `--prefix=${folder}/`);
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  run(folder, "git", "init", "--quiet", "--initial-branch=main");
  run(folder, "git", "add", "--all");
  run(folder, "git", ...author, "commit", "--quiet", "--no-gpg-sign", "--message=Copy");
  return pathToFileURL(folder).href;
}

async function assertShows(url, ...texts) {
  const page = await browser.newPage();
  await page.goto(url);
  for (const text of texts) await page.getByText(text, { exact: true }).first().waitFor();
  await page.close();
}

async function assertRunsPython(url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.getByRole("tab", { name: "My program" }).click();
  const source = readFileSync("tests/languages/programs/doors.py", "utf8");
  await page.getByRole("textbox", { name: "Your program" }).fill(source);
  await page.getByRole("button", { name: /^Run/ }).click();
  await page.getByText("100 of 100 maps pass").waitFor({ timeout: 90_000 });
  await page.close();
}

async function checkNpm(name, source) {
  const folder = folderWith(name, {
    "package.json": '{ "type": "module" }',
    "use.js": USE,
    "typed.ts": USE + TYPED,
    "index.html": PAGE,
  });
  run(folder, ...npm("install", "--no-audit", "--no-fund", source));
  const installed = join(folder, "node_modules/mazetrace");
  assert.match(readFileSync(join(installed, "pkg/licences.txt"), "utf8"), /^wasm-bindgen \d/m);
  assert.equal((await import(pathToFileURL(join(folder, "use.js")))).result, "1,3,3");
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  run(
    folder,
    process.execPath,
    tsc,
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--lib",
    "es2022",
    "typed.ts",
  );

  const local = { host: "127.0.0.1", port: 0 };
  const vite = { root: folder, configFile: false, logLevel: "warn", server: local, preview: local };
  await build(vite);
  for (const server of [await preview(vite), await (await createServer(vite)).listen()]) {
    await assertShows(server.resolvedUrls.local[0], "1,3,3", "3 treasures");
    await server.close();
  }

  assert.match(run(folder, ...npm("exec", "--no", "--", "mazetrace-page", "--help")), /^Usage/);
  const server = spawn(process.execPath, [join(installed, bin["mazetrace-page"]), "--port", "0"]);
  try {
    const [line] = await once(server.stdout, "data");
    const [url] = `${line}`.match(/http:\/\/127\.0\.0\.1:\d+\//);
    await assertShows(url, "4 turns");
    await assertRunsPython(url);
  } finally {
    server.kill();
  }
}

function checkCommand(name, ...source) {
  const folder = join(scratch, name);
  run(scratch, "cargo", "install", "--quiet", "--locked", "--debug", "--root", folder, ...source);
  assert.equal(run(root, join(folder, "bin/mazetrace"), "solve", "examples/example-2.txt"), "7\n");
}

function checkLibrary(crate) {
  // The profile is that of our own dependencies, so that they need not be compiled again.
  const manifest = `[package]
name = "user"
edition = "2024"
[dependencies]
mazetrace = { path = ${JSON.stringify(crate)}, default-features = false }
[profile.dev]
debug = false
lto = "off"
`;
  const folder = folderWith("library", {
    "Cargo.toml": manifest,
    "src/main.rs": 'fn main() { print!("{:?}", mazetrace::turns(&["S| ", " O ", " |E"])); }',
  });
  assert.equal(run(folder, "cargo", "run", "--quiet"), "Ok(1)");
  assert.doesNotMatch(run(folder, "cargo", "tree"), /clap|indicatif|wasm-bindgen/);
}

try {
  const repository = repositoryCopy();
  run(root, ...npm("pack", "--pack-destination", scratch));
  shareDependencies();
  await checkNpm("from-archive", join(scratch, `mazetrace-${version}.tgz`));
  await checkNpm("from-git", `git+${repository}`);

  run(
    root,
    "cargo",
    "package",
    "--quiet",
    "--locked",
    "--no-verify",
    "--allow-dirty",
    "--target-dir",
    scratch,
  );
  run(scratch, "tar", "xzf", `package/mazetrace-${version}.crate`);
  const crate = join(scratch, `mazetrace-${version}`);
  checkCommand("cargo-archive", "--path", crate);
  checkCommand("cargo-git", "--git", repository, "mazetrace");
  checkLibrary(crate);
  console.log("Both packages install and work, from an archive and from git.");
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
