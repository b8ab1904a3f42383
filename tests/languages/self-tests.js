// Runs each self-test with the real language, on a right program and on copies with a mistake put in.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";

const MAZETRACE = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/mazetrace");
// A version manager's python3 is a script, which takes longer to start than a map takes to solve.
const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"], {
  encoding: "utf8",
});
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
      [["never-marks"], MARK, ""],
      ["dfs.m, line ", MARK, "map(locX, locY) = unknown;"],
    ],
  },
  {
    name: "Python, treasure",
    made: ["treasure", "python", "selftest.py"],
    command: `'${PYTHON}' selftest.py '${PYTHON}' -S hamster.py`,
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
    command: `'${PYTHON}' selftest.py '${PYTHON}' -S doors.py`,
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

/** Each file in `tests/student/habits`, with the tools that its habits are tried with. */
const HABITS = [
  // The tests of the command try these with `stress`.
  ["shell.sh", "python"],
  ["interpreters.sh", "python"],
  ["interpreters.sh", "stress"],
  ["matlab.sh", "matlab"],
  ["cpp.sh", "cpp"],
  ["java.sh", "java"],
];

async function shellIn(folder, command, variables = {}) {
  const env = { ...process.env, ...variables };
  const child = spawn(command, {
    cwd: folder,
    shell: true,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, status };
}

async function inScratchFolder(files, use) {
  // After a crash the folder above is copied too, so that one is the test's own as well.
  const above = mkdtempSync(join(tmpdir(), "mazetrace languages "));
  const folder = mkdtempSync(join(above, "hw "));
  try {
    for (const [name, text] of files) writeFileSync(join(folder, name), text);
    await use((command) => shellIn(folder, command), folder);
  } finally {
    rmSync(above, { recursive: true });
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
function selfTest({ made: [puzzle, language, name], command, sources }, expected, changes, judge) {
  const files = [...programWith(sources, changes), ["output.txt", "mine"], ["map.txt", "mine"]];
  return inScratchFolder(files, async (shell, folder) => {
    await shell(`'${MAZETRACE}' selftest ${puzzle} --language ${language} --output ${name}`);
    if (expected === "It hung") shortenTimeLimit(join(folder, name));
    if (Array.isArray(expected) && expected.length > 0) dropLargerMaps(join(folder, name));
    const { stdout, stderr } = await shell(command);
    for (const [name, text] of files) assert.equal(readFileSync(join(folder, name), "utf8"), text);
    const added = readdirSync(folder).filter((name) => !/\.(class|out)$/.test(name));
    assert.equal(added.length, files.length + 2, `${added}\n${stdout}${stderr}`);
    const [, passed, tried] = stdout.match(/(\d+) of (\d+) maps passed/) ?? [];
    // A self-test counts by the output, and the report by the visits too.
    if (passed < Number(tried) && !changes.join().includes("'visit")) {
      const told = await shell(`'${MAZETRACE}' check selftest.txt`);
      assert.match(told.stdout, new RegExp(`fails on ${tried - passed} of ${tried} `));
    }
    const verdict = await shell(`'${MAZETRACE}' check selftest.txt --json`);
    judge(JSON.parse(verdict.stdout), stdout + stderr);
  });
}

/** A program that never ends is past one second as surely as past five. */
function shortenTimeLimit(file) {
  writeFileSync(file, readFileSync(file, "utf8").replace("SECONDS = 5", "SECONDS = 1"));
}

/** A cause has to be named from the smaller half of the maps alone, which run in a third of the time. */
function dropLargerMaps(file) {
  const MAP_LINE = /^ +(\(\["|\{"[^"]*", "?-?\d|\{'\d).*\n/gm;
  let count = 0;
  const kept = readFileSync(file, "utf8").replace(MAP_LINE, (line) => (++count <= 50 ? line : ""));
  assert.equal(count, 100);
  writeFileSync(file, kept);
}

function testMistakes(each) {
  test(`${each.name}: a right program passes`, () =>
    selfTest(each, [], [], (verdict, printed) => {
      assert.equal(verdict.message, "Passed: no failure found in 100 maps.");
      assert.match(printed, /^100 of 100 maps passed/);
    }));

  for (const [expected, ...changes] of each.mistakes)
    test(`${each.name}: ${expected}`, () =>
      selfTest(each, expected, changes, ({ match, causes, message }, printed) => {
        assert.deepEqual(
          [match, causes.toSorted()],
          [false, Array.isArray(expected) ? expected : []],
          message,
        );
        assert.ok(Array.isArray(expected) || message.includes(expected), message);
        assert.doesNotMatch(printed, /\b(\d+) of \1 /);
      }));
}

function testHabits(file, tool) {
  const habits = readFileSync(`tests/student/habits/${file}`, "utf8").match(/^habit_\w+/gm);
  for (const habit of habits)
    test(`${tool}: ${habit}`, async () => {
      const command = `sh tests/student/habits/run.sh ${file} ${habit}`;
      const { status, stdout, stderr } = await shellIn(".", command, {
        MAZETRACE,
        PYTHON,
        TOOL: tool,
      });
      assert.equal(status, 0, stdout + stderr);
    });
}

function testWhatTheDocsSayOfOctave() {
  test("stress runs the script as it is, and the deep map is a notice", () =>
    inScratchFolder(programWith(["hamster.m", "dfs.m"], []), async (shell) => {
      const { status, stderr } = await shell(
        `'${MAZETRACE}' stress treasure --runs 10 -- ${OCTAVE} hamster`,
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
      inScratchFolder([], async (shell) => {
        const { stdout, stderr } = await shell(`${OCTAVE} "${code}"`);
        assert.match(stdout + stderr, expected);
      }),
    );
}

describe("self-tests", { concurrency: availableParallelism() }, () => {
  testWhatTheDocsSayOfOctave();
  for (const each of SELF_TESTS) testMistakes(each);
  for (const [file, tool] of HABITS) testHabits(file, tool);
});

describe("a maze's program, on mazes like a sample", { concurrency: true }, () => {
  const FLAGS = "maze --like sample.txt --turn-cost 5 --facing R";
  const COMMAND = `'${PYTHON}' -S maze.py`;
  const TOOLS = {
    stress: `'${MAZETRACE}' stress ${FLAGS} --runs 100 --json -- ${COMMAND}`,
    selftest: `'${MAZETRACE}' selftest ${FLAGS} --language python --output selftest.py &&
      '${PYTHON}' selftest.py ${COMMAND} >&2 && '${MAZETRACE}' check selftest.txt --json`,
  };
  const forgetful = ["(r, c, facing) in", "(r, c) in", "add((r, c, facing))", "add((r, c))"];
  const hasty = [
    "if (r, c, facing) in done",
    "if False",
    '!= "#":',
    '!= "#" and (y, x, way) not in done:\n                done.add((y, x, way))',
  ];
  for (const [tool, cause, changes] of [
    ["stress", undefined, []],
    ["stress", "first-way-is-final", hasty],
    ["selftest", "square-only", forgetful],
  ]) {
    test(`${tool}: ${cause ?? "right"}`, () => {
      const files = [
        ...programWith(["maze.py"], changes),
        ["sample.txt", "3 4\n..S#\n.#..\nE...\n"],
      ];
      return inScratchFolder(files, async (shell) => {
        const { stdout, stderr } = await shell(TOOLS[tool]);
        const { match, causes } = JSON.parse(stdout);
        assert.ok(cause ? !match && causes.includes(cause) : match, stdout + stderr);
      });
    });
  }
});
