// Checks the Python that we ship, with tools in a virtual environment of their own.

import { existsSync } from "node:fs";
import { run } from "./shell.js";

const TOOLS = ["ruff==0.17.8", "mypy==2.5.0"];
const FOLDER = `target/python-${TOOLS.join("-").replaceAll("==", "")}`;
const SOURCE = "src/check/programs/self_test/selftest.py";

const tool = (name) => `${FOLDER}/${process.platform === "win32" ? "Scripts" : "bin"}/${name}`;

export function lintPython() {
  if (!existsSync(tool("mypy"))) {
    run("python3", ["-m", "venv", FOLDER]);
    run(tool("pip"), ["install", "--quiet", "--disable-pip-version-check", ...TOOLS]);
  }
  const style = ["--no-cache", "--line-length=100", "--target-version=py37"];
  run(tool("ruff"), ["format", "--check", ...style, SOURCE]);
  run(tool("ruff"), ["check", ...style, "--extend-select=E,W,I,B,UP,ANN,SIM", SOURCE]);
  run(tool("mypy"), ["--strict", `--cache-dir=${FOLDER}/cache`, SOURCE]);
}
