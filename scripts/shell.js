// Runs programs. Like all that set-up needs, it imports only built-ins.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program in the project's folder, and ends this one if it fails. */
export function run(program, args, env = {}) {
  const options = { cwd: root, stdio: "inherit", env: { ...process.env, ...env } };
  const { status, signal, error } = spawnSync(program, args, options);
  if (error) fail(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(signal ? 130 : status);
}

/**
 * Starts a program beside whatever runs next. Calling the result waits for it, prints all that it
 * has said, and ends this one if it has failed.
 */
export function start(program, args) {
  const log = join(root, "target", `${program}.log`);
  mkdirSync(dirname(log), { recursive: true });
  const output = openSync(log, "w");
  const child = spawn(program, args, { cwd: root, stdio: ["ignore", output, output] });
  const ending = once(child, "exit").catch((error) =>
    fail(`Cannot run ${program}: ${error.message}`),
  );
  process.on("exit", () => child.kill());
  return async () => {
    const [status] = await ending;
    process.stdout.write(readFileSync(log));
    if (status !== 0) process.exit(status ?? 130);
  };
}

/** What a program prints, or nothing if it is missing or fails. */
export function outputOf(program, args) {
  const options = { cwd: root, encoding: "utf8", maxBuffer: Infinity };
  const { status, stdout } = spawnSync(program, args, options);
  return status === 0 ? stdout : undefined;
}

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The program and arguments that run npm. On Windows `npm` is a batch file, which needs a shell. */
export function npm(...args) {
  const besideNode = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  const script = [process.env.npm_execpath, besideNode].find(
    (path) => path?.endsWith("npm-cli.js") && existsSync(path),
  );
  return script ? [process.execPath, script, ...args] : ["npm", ...args];
}

/** Runs an installed package's program by Node, which needs no shell on any system. */
export function runTool(packageName, program, args, env) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[program] ?? bin), ...args], env);
}
