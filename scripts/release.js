// `node scripts/release.js TARGET`: packs the command and its licences as target/mazetrace-TARGET.tar.gz.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { asText, crateNotices } from "./notices.js";
import { fail, root, run } from "./shell.js";

const target = process.argv[2] ?? fail("Name a target, such as x86_64-unknown-linux-musl.");
const folder = `target/${target}/release`;
const command = target.includes("windows") ? "mazetrace.exe" : "mazetrace";

run("cargo", ["build", "--locked", "--release", `--target=${target}`, "--target-dir=target"]);
writeFileSync(join(root, folder, "licences.txt"), asText(crateNotices(target)));
run("tar", ["-czf", `target/mazetrace-${target}.tar.gz`, "-C", folder, command, "licences.txt"]);
