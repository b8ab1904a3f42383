// The project's commands. Each does all its own set-up.

import { findChromium } from "./chromium.js";
import { setUp } from "./setup.js";
import { root, run, runTool } from "./shell.js";

const [command, ...args] = process.argv.slice(2);

const commands = {
  start() {
    runTool("vite", "vite", args);
  },

  build() {
    runTool("vite", "vite", ["build", "--logLevel", "warn"]);
  },

  async test() {
    const CHROMIUM = await findChromium();
    run("cargo", ["test", "--locked"]);
    runTool("vitest", "vitest", ["run"]);
    commands.build();
    runTool("@playwright/test", "playwright", ["test", ...args], { CHROMIUM });
  },

  lint() {
    const deny = ["--", "--deny", "warnings"];
    const wasm = [
      "--target",
      "wasm32-unknown-unknown",
      "--no-default-features",
      "--features",
      "wasm",
    ];
    run("cargo", ["fmt", "--all", "--check"]);
    run("rustfmt", ["--check", "--edition", "2024", "fuzz/read.rs"]);
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...deny]);
    run("cargo", ["clippy", "--locked", "--lib", ...wasm, ...deny]);
    runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
    runTool("typescript", "tsc", ["--project", "."]);
  },

  async bench() {
    const CHROMIUM = await findChromium();
    commands.build();
    run(process.execPath, ["benches/run.js", ...args], { CHROMIUM });
  },
};

process.chdir(root);
await setUp();
await commands[command]();
