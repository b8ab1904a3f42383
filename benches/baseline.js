// The first release, built beside this checkout so that both are measured in one run.

import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";

export const BASELINE = "9637f3c";
const FOLDER = `target/baseline-${BASELINE}`;

/** Runs a command in its source, unless the file that this makes is there. It takes a few minutes. */
function built(file, command) {
  if (!existsSync(`${FOLDER}/${file}`)) {
    mkdirSync(FOLDER, { recursive: true });
    execFileSync("git", ["archive", "--output", `${FOLDER}/source.tar`, BASELINE]);
    execSync(`tar -xf source.tar && ${command}`, { cwd: FOLDER, stdio: ["ignore", 2, 2] });
  }
  return `${FOLDER}/${file}`;
}

export const baselineSite = () => dirname(built("dist/mazetrace.html", "npm run build"));

export const baselinePackage = () => import(pathToFileURL(built("pkg/index.js", "npm run build")));

export const baselineCommand = () =>
  built("target/release/mazetrace", "cargo build --locked --release --target-dir target");
