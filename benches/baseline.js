// The first release, built beside this checkout so that both are measured in one run.

import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";

export const BASELINE = "9637f3c";
const FOLDER = `target/baseline-${BASELINE}`;

/** The folder of its built site. The first build takes a few minutes. */
export function baselineSite() {
  if (!existsSync(`${FOLDER}/dist/mazetrace.html`)) {
    mkdirSync(FOLDER, { recursive: true });
    execFileSync("git", ["archive", "--output", `${FOLDER}/source.tar`, BASELINE]);
    execSync("tar -xf source.tar && npm run build", { cwd: FOLDER, stdio: ["ignore", 2, 2] });
  }
  return `${FOLDER}/dist`;
}
