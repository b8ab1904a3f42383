import { signal } from "@preact/signals";
import { compress } from "lzma1";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { ModeSwitcher } from "../../www/app/modes/switcher.ts";
import { example, keepingDoors, MODULE, settled, showing } from "./harness.js";

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const EXAMPLE_0_ROUTE = "LDDRRRRRUUDDLLLLLUURRRURUU";

/** The modes around a player, with an editor that only notes what it is told. */
async function page(text, settings = keepingDoors(text)) {
  const made = await showing(text, settings);
  const { player } = made;
  const strokes = [];
  const pastes = [];
  const redraw = (text, isNewStroke) => {
    if (isNewStroke) strokes.push(text);
    void player.load({ text }, "drawn");
  };
  const paste = (text) => pastes.push(text);
  const modes = new ModeSwitcher({ player, redraw, paste, toast: signal() });
  const press = (...keys) => {
    for (const key of keys)
      modes.input.add(() => modes.mode.value.onKey({ key: ARROWS[key] ?? key }));
  };
  const drag = (...path) => {
    const types = ["pointerdown", ...path.slice(1).map(() => "pointermove"), "pointerup"];
    for (const [at, type] of types.entries())
      player.activity.value.drag(
        { type, isPrimary: true, clientX: 0, clientY: 0 },
        path[at] ?? path.at(-1),
      );
  };
  const game = () => modes.mode.value.Controls().props.game;
  return { ...made, modes, press, drag, game, strokes, pastes };
}

describe("Try it", () => {
  test("keys that outrun the picture win example 0", async () => {
    const { player, modes, press, game, wait } = await page(example("example-0"));
    modes.enter("try");
    press("R", "R");
    await settled();
    expect(game().describe(2).join(" ")).toContain("Door 1 does not give end-on");
    press("u", ...EXAMPLE_0_ROUTE, "L");
    expect(game().describe(2).join(" ")).toBe("Solved in 2 turns. No route takes fewer.");
    expect(player.picture.value.walk.moves).toBe(0);
    wait(5);
    expect([player.clock.time.value.position, player.picture.value.walk.moves]).toEqual([26, 26]);
  });

  test.each([1, 55_039, 55_040, 63_232, 69_997])(
    "a jump to portal %i is one move",
    async (index) => {
      const columns = 350;
      const squares = `A${"p".repeat(200 * columns - 2)}B`;
      const rows = squares.match(new RegExp(`.{${columns}}`, "g"));
      const { modes, press, game } = await page(rows.join("\n"), { portals: "optional" });
      modes.enter("try");
      press("R");
      await settled();
      game().goTo(1 + index);
      expect(game().status).toEqual({ score: 2, isWon: false, isBlocked: false });
      const saved = game().moves;
      game().undo();
      expect(game().moves).toBe("R");
      game().resume(JSON.parse(JSON.stringify(saved)));
      await game().askForHint();
      expect(game().describe(3)[0]).toBe(
        index === 69_997 ? "Hint: 1 more move." : "Hint: 2 more moves.",
      );
      expect(game().picture.value.walk.route.squares[2]).toBe(1 + index);
    },
  );

  test("keys that come while a new map is being solved are moves on that map", async () => {
    const { player, modes, press, game } = await page(example("example-0"));
    modes.enter("try");
    void player.load({ text: "S|E\n O \n#|#" });
    press("R", "R");
    await settled();
    expect(game().status).toMatchObject({ isWon: true, score: 1 });
  });

  test("keys that were meant for a map that has been replaced are dropped", async () => {
    const { player, modes, press, game } = await page(example("example-0"));
    modes.enter("try");
    void player.load({ text: "S   E" });
    press("R", "R");
    await player.load({ text: "S    E" });
    await settled();
    expect(game().moves).toBe("");
  });

  test("a key after the win does not cut a replay short", async () => {
    const { player, modes, press, game, wait } = await page("S  E\n    ");
    modes.enter("try");
    press(..."DRRRU");
    game().replay("RRR");
    press("L");
    wait(5);
    expect(player.picture.value.walk.moves).toBe(3);
  });

  test("it can be entered while a text with fewer maps is being solved", async () => {
    const { player, modes, press, game, workers } = await page("S E\n\nS  E\n\nS   E\n");
    await player.load({ index: 2 });
    workers[0].isSlow = true;
    const loading = player.load({ text: "SE", index: 0 });
    modes.enter("try");
    press("R");
    workers[0].answer();
    await loading;
    await settled();
    expect(game().describe(0).join(" ")).toBe("Solved in 0 turns. No route takes fewer.");
  });

  test("after wandering off, hints lead to E in the turns that the first one promised", async () => {
    const { modes, press, drag, game } = await page(example("example-2"));
    modes.enter("try");
    press("U", "R", "R", "D");
    const promises = new Set();
    for (let hints = 0; hints < 20 && !game().status.isWon; hints++) {
      press("h");
      await settled();
      const hint = game().describe(7).join(" ");
      promises.add(hint.match(/(\d+) in all/)[1]);
      const [, way, row = 2, column = 7] =
        hint.match(/door \d+ (\w+) from row (\d+), column (\d+)/) ?? [];
      drag((row - 1) * 30 + (column - 1));
      if (way) press(way[0].toUpperCase());
    }
    expect([...promises]).toEqual(["8"]);
    expect(game().describe(7).join(" ")).toBe("Solved in 8 turns. It can be done in 7.");
  });

  test("it only borrows the clock, and a later visit finds the moves", async () => {
    const { player, modes, press, game, wait } = await page(example("example-0"));
    player.toggleAnswer();
    player.seek(2);
    modes.enter("try");
    press(..."LDDRRR");
    wait(5);
    expect([player.time.value.position, player.answerGuard.isWithheld.value]).toEqual([2, true]);
    modes.enter("watch");
    expect(player.clock.time.value.position).toBe(2);
    modes.enter("try");
    expect(game().moves).toBe("LDDRRR");
    await player.load({ text: example("sample"), settings: [] });
    expect([modes.name.value, player.time.value.position]).toEqual(["predict", 0]);
  });
});

describe("Draw", () => {
  const BLANK = "S    \n     \n    E\n";

  test("keys and strokes are drawn, each as a stroke of its own", async () => {
    const { modes, press, drag, strokes } = await page(BLANK);
    modes.enter("draw");
    drag(4, 9);
    press("3", "D", "R", "R", " ", "Enter");
    await settled();
    expect(strokes).toEqual([
      "S   #\n     \n    E\n",
      "S   #\n -O-#\n    E\n",
      "S | #\n  O #\n  | E\n",
    ]);
  });

  test("while a map is being solved, Undo waits only for the strokes before it", async () => {
    const { player, modes, drag } = await page(BLANK);
    modes.enter("draw");
    void player.load({ text: "S E" });
    const undoWaits = () => modes.input.add(() => {}, { key: "z", ctrlKey: true });
    expect(undoWaits()).toBe(false);
    drag(1);
    expect(undoWaits()).toBe(true);
  });

  test.each([
    ["1 3\ns.t\n", ["1 3\nsXt\n"]],
    ["1\nS E\n", []],
    ["My map\nS E\n", []],
  ])("a stroke on %j writes over nothing but the map and its size", async (text, written) => {
    const { modes, drag, strokes } = await page(text);
    modes.enter("draw");
    drag(1);
    expect(strokes).toEqual(written);
  });

  test("a stroke right after an undo is drawn on the undone map", async () => {
    const { player, modes, drag, strokes } = await page(BLANK);
    modes.enter("draw");
    drag(1);
    await settled();
    void player.load({ text: BLANK }, "typed");
    drag(2);
    await settled();
    expect(strokes.at(-1)).toBe("S #  \n     \n    E\n");
    player.dispose();
  });
});

describe("Check", () => {
  // The module that Check fetches is there at once.
  beforeEach(() => {
    vi.spyOn(globalThis, "fetch").mockResolvedValue({
      ok: true,
      arrayBuffer: async () => compress(new Uint8Array(1)),
    });
    vi.spyOn(WebAssembly, "compile").mockResolvedValue(MODULE);
  });
  afterEach(() => vi.restoreAllMocks());

  test.each([
    ["example-0", "RR", "Your route. Move 2 cannot be made from here."],
    ["example-0", "L", "Your route. It stops short of E."],
    ["example-0", EXAMPLE_0_ROUTE, "Your route. No route is better."],
    [
      "open-field",
      "Start at location row: 3, column: 5\nTreasure at location row: 5, column: 8\nx",
      "Treasure 2! It lies at row 3, column 4.",
    ],
  ])("an answer to %s is shown where it parts", async (name, answer, said) => {
    const { modes, sentence, pastes } = await page(example(name));
    modes.enter("check");
    modes.paste(answer);
    await settled();
    expect([sentence(), pastes]).toEqual([said, []]);
  });

  test.each([
    ["a maze", "#####\n#A.B#\n#.#.#\n#...#\n#####", "visit 2 2\nvisit 4 4"],
    ["a treasure map", "s.t\n...", "visit 1 1\nvisit 1 2"],
  ])("wrong visits on %s play beside the right search", async (_, map, visits) => {
    const { modes, player } = await page(map);
    modes.enter("check");
    modes.paste(visits);
    await settled();
    expect(player.sideBySide.titles.value.map(([name]) => name)).toEqual(["Yours", "Right"]);
    modes.enter("watch");
    expect(player.sideBySide.isShown.value).toBe(false);
  });

  test("a pasted map is no answer", async () => {
    const { modes, pastes } = await page(example("sample"));
    modes.enter("check");
    modes.paste("S E");
    expect([modes.mode.value.work.save(), pastes]).toEqual(["", ["S E"]]);
  });
});
