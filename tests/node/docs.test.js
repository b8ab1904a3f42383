// Runs the JavaScript that the manual shows. A remark after a line is the value that it has.

import { readFileSync } from "node:fs";
import * as mazetrace from "mazetrace";
import { expect, test } from "vitest";

test.each(["README.md", "docs/libraries.md"])("the examples of %s", (page) => {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)];
  expect(blocks.length).toBeGreaterThan(0);
  for (const [, block] of blocks) {
    const code = block
      .replace(/^import (\{.*\}) from "mazetrace";.*/m, "const $1 = mazetrace;")
      .replace(/console\.log\((.*)\); \/\/ (.*)/g, "expect($1).toEqual($2);")
      .replace(/^(\w.*); \/\/ (.*)/gm, "expect($1).toEqual($2);");
    expect(code).toContain("toEqual");
    new Function("mazetrace", "expect", "console", code)(mazetrace, expect, { log() {} });
  }
});
