// Runs each self-test with the real language, on a right program and on copies with a mistake put in.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";

const MAZETRACE = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/mazetrace");
const OCTAVE = "octave-cli --quiet --norc --eval";
const BOUNDS = "x >= 1 && x <= size(map, 1) && y >= 1 && y <= size(map, 2)";
const CALL = "[map, count] = dfs(map, count, x, y, out);";
const MARK = "map(locX, locY) = 'X';";

/** A mistake has its causes, or words of the verdict, and then texts with what replaces each. */
const SELF_TESTS = [
  {
    name: "Octave",
    made: ["treasure", "matlab", "selftest.m"],
    command: `${OCTAVE} "selftest('hamster')"`,
    sources: ["hamster.m", "dfs.m"],
    mistakes: [
      [["bounds"], "y <= size(map, 2)", "y < size(map, 2)"],
      [["bounds"], "y <= size(map, 2)", "y <= size(map, 1)"],
      [["reads-outside"], `${BOUNDS} && map(x, y) ~= 'X'`, `map(x, y) ~= 'X' && ${BOUNDS}`],
      [["misses-treasure"], "map(x, y) ~= 'X'", "map(x, y) == '.'"],
      [["count-lost"], CALL, "map = dfs(map, count, x, y, out);"],
      [["forgets-marks"], CALL, "[~, count] = dfs(map, count, x, y, out);"],
      [["count-lost", "forgets-marks"], CALL, "dfs(map, count, x, y, out);"],
      [["moves-origin"], "y = locY + dy(k);", "y = locY + dy(k); locX = x; locY = y;"],
      [["first-branch-only"], CALL, `${CALL} return;`],
      [["missing-direction"], "1:4", "1:3", MARK, `${MARK} fprintf('visit %d %d\\n', locX, locY);`],
      [["transposed"], "fclose all;", "map = reshape(map', sizes(1), sizes(2));"],
      [["one-digit-size"], "'%d');", "'%1d');"],
      [["no-output"], "fopen('output.txt', 'w')", "fopen('out.txt', 'w')"],
      [
        ["format"],
        "column: %d\\n', locX, locY);\n    count",
        "column: %d', locX, locY);\n    count",
      ],
      ["Does it mark each square", MARK, ""],
    ],
  },
  {
    name: "Python, treasure",
    made: ["treasure", "python", "selftest.py"],
    command: "python3 selftest.py python3 hamster.py",
    sources: ["hamster.py"],
    mistakes: [
      [["reads-outside"], "0 <= r < rows and 0 <= c < columns", "r < rows and c < columns"],
      [["one-digit-size"], "map(int, lines[0].split())", "int(lines[0][0]), int(lines[0][2])"],
      [
        ["order", "zero-based"],
        "{r + 1}, column: {c + 1}",
        "{r}, column: {c}",
        "(row + 1, column), (row, column + 1)",
        "(row, column + 1), (row + 1, column)",
      ],
    ],
  },
  {
    name: "Python, doors",
    made: ["doors", "python", "selftest.py"],
    command: "python3 selftest.py python3 doors.py",
    sources: ["doors.py"],
    mistakes: [
      [["plain-queue"], "appendleft", "append"],
      ["It hung", "    return -1", "    while True: pass"],
    ],
  },
  {
    name: "C++",
    made: ["doors", "cpp", "selftest.cpp"],
    command: "g++ selftest.cpp && ./a.out",
    sources: ["RevolvingDoors.cpp"],
    mistakes: [
      [["square-only"], "[at.c][at.turned]", "[at.c][0]"],
      ["doors or more", "at.turned ^ 1 << door", "(unsigned char)(at.turned ^ 1 << door)"],
      ["It crashed", "r >= rows || ", ""],
      ["It hung", "return -1;", "for (;;) cout << 1;"],
    ],
  },
  {
    name: "Java",
    made: ["doors", "java", "SelfTest.java"],
    command: "javac *.java && java SelfTest",
    sources: ["RevolvingDoors.java"],
    mistakes: [
      [["end-on"], "else if (at.r != pivots.get(door)[0] && at.c != pivots.get(door)[1])", "else"],
      ["an index out of range", "[1024]", "[512]"],
      ["The report breaks off", "return -1;", "System.exit(0); return -1;"],
    ],
  },
];

function inScratchFolder(files, use) {
  const folder = mkdtempSync(join(tmpdir(), "mazetrace languages "));
  try {
    for (const [name, text] of files) writeFileSync(join(folder, name), text);
    use((command) => spawnSync(command, { cwd: folder, shell: true, encoding: "utf8" }), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function programWith(sources, changes) {
  const files = sources.map((name) => [
    name,
    readFileSync(`tests/languages/programs/${name}`, "utf8"),
  ]);
  for (let at = 0; at < changes.length; at += 2) {
    const file = files.find(([, text]) => text.includes(changes[at]));
    file[1] = file[1].replace(changes[at], changes[at + 1]);
  }
  return files;
}

/** Runs a self-test, sees to it that the user's files are as they were, and judges the report. */
function selfTest({ made: [puzzle, language, name], command, sources }, changes, judge) {
  const files = [...programWith(sources, changes), ["output.txt", "mine"], ["map.txt", "mine"]];
  inScratchFolder(files, (shell, folder) => {
    shell(`'${MAZETRACE}' selftest ${puzzle} --language ${language} > ${name}`);
    const { stdout, stderr } = shell(command);
    for (const [name, text] of files) assert.equal(readFileSync(join(folder, name), "utf8"), text);
    const added = readdirSync(folder).filter((name) => !/\.(class|out)$/.test(name));
    assert.equal(added.length, files.length + 2, `${added}\n${stdout}${stderr}`);
    const [, passed, tried] = stdout.match(/(\d+) of (\d+) maps passed/) ?? [];
    // A self-test counts by the output, and the report by the visits too.
    if (passed < Number(tried) && !changes.join().includes("'visit"))
      assert.match(
        shell(`'${MAZETRACE}' check selftest.txt`).stdout,
        new RegExp(`fails on ${tried - passed} of ${tried} `),
      );
    judge(JSON.parse(shell(`'${MAZETRACE}' check selftest.txt --json`).stdout), stdout + stderr);
  });
}

for (const each of SELF_TESTS)
  describe(each.name, () => {
    test("a right program passes", () =>
      selfTest(each, [], (verdict, printed) => {
        assert.equal(verdict.message, "Passed: no failure found in 100 maps.");
        assert.match(printed, /^100 of 100 maps passed/);
      }));

    for (const [expected, ...changes] of each.mistakes)
      test(`${expected}`, () =>
        selfTest(each, changes, ({ match, causes, message }, printed) => {
          assert.deepEqual(
            [match, causes.toSorted()],
            [false, Array.isArray(expected) ? expected : []],
            message,
          );
          assert.ok(Array.isArray(expected) || message.includes(expected), message);
          assert.doesNotMatch(printed, /100 of 100/);
        }));
  });

describe("what the docs say of Octave", () => {
  test("stress runs the script as it is, and the deep map is a notice", () =>
    inScratchFolder(programWith(["hamster.m", "dfs.m"], ["cd(getenv('PWD'));", ""]), (shell) => {
      const { status, stderr } = shell(
        `'${MAZETRACE}' stress treasure --runs 60 -- ${OCTAVE} hamster`,
      );
      assert.equal(status, 0, stderr);
      assert.match(stderr, /notice: .* limit of recursion/);
    }));

  for (const [claim, code, expected] of [
    ["it allows 256 calls", "disp(max_recursion_depth)", /^256/],
    ["&& stops at the first part that is false", "m = 1; ok = false && m(2)", /ok = 0/],
    [
      "& does so only in the test of an if",
      "m = 1; if false & m(2), end; disp(1); ok = false & m(2)",
      /^1\n.*out of bound/s,
    ],
    [
      "a file that is not closed may be empty",
      "fprintf(fopen('a', 'w'), 'text'); disp(numel(fileread('a')))",
      /^0/,
    ],
  ])
    test(claim, () =>
      inScratchFolder([], (shell) => {
        const { stdout, stderr } = shell(`${OCTAVE} "${code}"`);
        assert.match(stdout + stderr, expected);
      }),
    );
});
