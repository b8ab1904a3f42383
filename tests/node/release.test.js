// What a release depends on, and what nothing but GitHub would run.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const textOf = (path) => readFileSync(path, "utf8");

test("both packages have the changelog's newest version", () => {
  const [, newest] = textOf("CHANGELOG.md").match(/^## (.*)/m);
  expect(JSON.parse(textOf("package.json")).version).toBe(newest);
  expect(textOf("Cargo.toml")).toContain(`\nversion = "${newest}"`);
  expect(textOf("docs/libraries.md")).toContain(`mazetrace-${newest}.tgz`);
});

test("the workflow pins Ubuntu, caches its builds, and runs each of our checks", () => {
  const workflow = textOf(".github/workflows/pages.yml");
  expect(new Set(workflow.match(/ubuntu-[\w.]+/g))).toEqual(new Set(["ubuntu-24.04"]));
  expect(workflow).toContain("rust-cache");
  const { scripts } = JSON.parse(textOf("package.json"));
  for (const name of Object.keys(scripts).filter((name) => /^(test:|lint)/.test(name)))
    expect(workflow).toContain(`npm run ${name}\n`);
});

test("the released command needs no library of the machine that built it", () => {
  expect(textOf(".github/workflows/pages.yml").match(/-linux-\w+/g)).toEqual(["-linux-musl"]);
  expect(textOf(".cargo/config.toml")).toMatch(/"msvc".*\n.*\+crt-static/);
});

test("the manual gives npm's flag for git with its value", () => {
  expect(textOf("docs/libraries.md").match(/--allow-git[=\w]*/g)).toEqual(["--allow-git=root"]);
});
