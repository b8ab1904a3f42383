// Checks the Python that we ship, with tools in a virtual environment of their own.

import { existsSync } from "node:fs";
import { run } from "./shell.js";

const TOOLS = ["ruff==0.17.8", "mypy==2.5.0"];
const FOLDER = `target/python-${TOOLS.join("-").replaceAll("==", "")}`;
/** Each with the Python that it is for: the oldest that a user may have, and Pyodide's. */
const SOURCES = { "src/check/programs/self_test/selftest.py": "py37", "www/guest/runner": "py313" };

const tool = (name) => `${FOLDER}/${process.platform === "win32" ? "Scripts" : "bin"}/${name}`;

export function lintPython() {
  if (!existsSync(tool("mypy"))) {
    run("python3", ["-m", "venv", FOLDER]);
    run(tool("pip"), ["install", "--quiet", "--disable-pip-version-check", ...TOOLS]);
  }
  for (const [source, version] of Object.entries(SOURCES)) {
    const style = ["--no-cache", "--line-length=100", `--target-version=${version}`];
    run(tool("ruff"), ["format", "--check", ...style, source]);
    run(tool("ruff"), ["check", ...style, "--extend-select=E,W,I,B,UP,ANN,SIM", source]);
    run(tool("mypy"), ["--strict", "--python-version=3.13", `--cache-dir=${FOLDER}/cache`, source]);
  }
}
