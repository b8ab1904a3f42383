// From a fresh clone to `pkg/`. Each step is skipped while its inputs are unchanged.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fail, npm, outputOf, root, run, runTool } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
/** The page starts with a copy of the module that lacks these. Only Check, pictures, the library and the build call them. */
const NOT_FOR_THE_FIRST_PICTURE = [
  "document_check*",
  "document_watch*",
  "document_exam*",
  "document_selfTest*",
  "checkReport*",
  "judgeRuns*",
  "picture*",
  "selfTestSource*",
  "solve*",
  "trace*",
  "turns*",
  "codes*",
];
export const FONT = "node_modules/@fontsource-variable/inter";
// Named one by one, because `--all-features` makes a module that browsers refuse.
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
];
const LOADER =
  "export function initSync(input: { module: object }): { memory: { buffer: ArrayBuffer } };\n";

export async function setUp() {
  await unlessDone("node_modules/.stamp", ["package-lock.json"], installPackages);
  if (!outputOf("rustup", ["target", "list", "--installed"])?.includes(TARGET)) {
    run("rustup", ["target", "add", TARGET]);
  }
  const recipe = ["package-lock.json", "scripts/setup.js"];
  const module = buildModule();
  await unlessDone("pkg/.module-stamp", [module, ...recipe], () => bind(module));
  const sources = ["pkg/core_bg.wasm", "js/index.ts", "js/page.ts", ...recipe];
  await unlessDone("pkg/.stamp", sources, buildPackage);
  await unlessDone("pkg/.font-stamp", recipe, cutFont);
}

export function checkMachine() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  // What Vite needs.
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    fail(`mazetrace needs Node 20.19, or 22.12 or later, and this is ${process.version}.`);
  }
  if (!outputOf("rustup", ["--version"])) {
    fail("mazetrace needs Rust, and rustup was not found. Install it from https://rustup.rs.");
  }
  if (!outputOf("cargo", ["--version"])) {
    fail("rustup has no Rust to run. Install one with: rustup default stable");
  }
  if (process.platform !== "win32" && !outputOf("cc", ["--version"])) {
    fail("Rust needs a linker, and cc was not found. Install gcc, clang or Xcode's tools.");
  }
}

async function unlessDone(stamp, inputs, step) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(readFileSync(input));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  await step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

function installPackages() {
  const [program, ...args] = npm(
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  );
  // Settings of an outer `npm pack` or `npm install --global` must not reach this one.
  const env = { npm_config_dry_run: "false", npm_config_global: "false" };
  run(program, args, env);
}

function buildModule() {
  const library = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features=wasm"];
  const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const output = ["--profile", "wasm", "--target", TARGET, "--target-dir", folder];
  run("cargo", ["rustc", "--locked", ...library, ...output]);
  return join(folder, TARGET, "wasm", "mazetrace.wasm");
}

async function bind(module) {
  run("cargo", ["run", "--locked", "--quiet", "--package", "xtask", "--", module, "pkg", "core"]);
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const file = "pkg/core_bg.wasm";
  const types = "pkg/core.d.ts";
  // Small functions that are sorted by name compress better.
  const small = ["--one-caller-inline-max-function-size=40", "--reorder-functions-by-name"];
  const passes = ["-O3", ...small, "--strip-debug", "--strip-producers"];
  runTool("binaryen", "wasm-opt", [...passes, ...features, file, "-o", file]);
  const cuts = [`--remove-exports=${NOT_FOR_THE_FIRST_PICTURE}`, "--remove-unused-module-elements"];
  runTool("binaryen", "wasm-opt", [...cuts, ...features, file, "-o", "pkg/player_bg.wasm"]);
  // Static hosts offer only gzip, which leaves the module a quarter larger.
  const { compress } = await import("lzma1");
  for (const name of ["core", "player"])
    writeFileSync(`pkg/${name}.lzma`, compress(readFileSync(`pkg/${name}_bg.wasm`), 7));
  // Users' projects need not know of `Symbol.dispose`, nor have the DOM's types for the loaders.
  const [declared] = readFileSync(types, "utf8").split("export type InitInput");
  writeFileSync(types, declared.replace(/.*Symbol\.dispose.*\n/g, "") + LOADER);
}

async function buildPackage() {
  const module = readFileSync("pkg/core_bg.wasm");
  writeFileSync("pkg/module.js", `export default "${module.toString("base64")}";\n`);
  writeFileSync("pkg/module.d.ts", "declare const base64: string;\nexport default base64;\n");
  runTool("typescript", "tsc", ["--project", "js"]);

  const { initSync, codes } = await import("#core");
  initSync({ module });
  const constant = ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`;
  writeFileSync("pkg/codes.ts", Object.entries(codes()).map(constant).join(""));
}

/** The page's own words need a third of the font. Other letters fall back to the system's. */
async function cutFont() {
  const { default: subset } = await import("subset-font");
  const font = `${FONT}/files/inter-latin-wght-normal.woff2`;
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const used = `${ascii.replace(/[$%&*<=>@[\\\]^_`{}~]/g, "")}×·’“”…–−`;
  const options = {
    targetFormat: "woff2",
    noLayoutClosure: true,
    keepFeatures: ["kern"],
    variationAxes: { wght: { min: 400, max: 720 } },
  };
  writeFileSync("pkg/inter.woff2", await subset(readFileSync(font), used, options));
}
