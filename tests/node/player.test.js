import { afterEach, describe, expect, test, vi } from "vitest";
import { jobs } from "../../www/core/jobs.ts";
import { example, rig, settled, showing } from "./harness.js";

const answerOf = ({ answerGuard }) => answerGuard.outcome.value?.answer.solved;

afterEach(() => vi.useRealTimers());

test("a map plays by itself to its answer, and then asks for no more frames", async () => {
  const { player, wait, sentence, tickers } = rig();
  await player.load({ text: example("sample") });
  expect([answerOf(player), player.clock.isPlaying.value]).toEqual([2, true]);
  wait(30);
  expect(sentence()).toBe(
    "Done. The search visited all 14 squares that it can reach, and found 2 treasures.",
  );
  expect([player.clock.isPlaying.value, tickers.size]).toEqual([false, 0]);
});

test("two players each have their own map, time, settings and camera", async () => {
  const one = await showing(example("example-0"));
  const other = await showing(example("sample"));
  one.player.clock.step(1);
  one.wait(1);
  one.player.camera.zoomBy(2);
  other.player.toggleAnswer();
  const state = ({ player }) => [
    player.puzzle.value,
    player.time.value.position,
    !player.camera.isFitted.value,
    player.answerGuard.isWithheld.value,
  ];
  expect(state(one)).toEqual(["doors", 1, true, false]);
  expect(state(other)).toEqual(["treasure", 0, false, true]);
});

describe("with a slow worker", () => {
  async function searching() {
    const made = rig({ isSlow: true });
    const first = made.player.load({ text: example("sample") });
    made.workers[0].answer();
    await first;
    return { ...made, loading: made.player.load({ text: example("example-2") }) };
  }

  test("the old film stands still, and progress shows, until the answer comes", async () => {
    const { player, workers, loading } = await searching();
    const { isSolving, progress } = player.recorder;
    workers[0].onmessage({ data: { progress: { states: 9, atLeast: 3 } } });
    expect([isSolving.value, progress.value.atLeast, answerOf(player)]).toEqual([true, 3, 2]);
    expect(player.clock.isPlaying.value).toBe(false);
    workers[0].answer();
    await loading;
    expect([isSolving.value, progress.value, answerOf(player)]).toEqual([false, undefined, 7]);
    expect(workers).toHaveLength(1);
  });

  test("the errors of the last text go once the new one is being searched", async () => {
    const { player, workers } = rig({ isSlow: true });
    const broken = player.load({ text: "S|x\n O \n |E" });
    workers[0].answer();
    await broken;
    void player.load({ text: example("example-2") }, "typed");
    expect(player.recorder.diagnostics.value).not.toEqual([]);
    workers[0].onmessage({ data: { progress: { states: 9, atLeast: 3 } } });
    expect(player.recorder.diagnostics.value).toEqual([]);
  });

  test("a newer map ends the search, and a late answer is not taken for the new one's", async () => {
    const { player, workers, loading } = await searching();
    const newer = player.load({ text: example("example-6") });
    await loading;
    workers[0].answer();
    await settled();
    expect([workers[0].isTerminated, player.recorder.isSolving.value]).toEqual([true, true]);
    workers[1].answer();
    await newer;
    expect(answerOf(player)).toBe(4);
  });

  test("cancelling ends the worker and leaves no answer, and the search can be run again", async () => {
    const { player, workers, loading, sentence } = await searching();
    player.cancel();
    await loading;
    expect([workers[0].isTerminated, player.recorder.isSolving.value]).toEqual([true, false]);
    expect([player.recorder.result.value.kind, sentence()]).toEqual([
      "cancelled",
      " Nothing to play.",
    ]);
    const again = player.load({});
    workers[1].answer();
    await again;
    expect(answerOf(player)).toBe(7);
  });

  test("cancelling a longer search keeps what the last one found", async () => {
    const { player, workers, loading } = await searching();
    workers[0].answer();
    await loading;
    const film = player.film.value;
    const longer = player.load({ seconds: 60 });
    player.cancel();
    await longer;
    const { isSolving, current } = player.recorder;
    expect([answerOf(player), isSolving.value, current.seconds]).toEqual([7, false, undefined]);
    expect(player.film.value).toBe(film);
  });

  test("a worker that dies is reported and replaced, and the map is kept", async () => {
    const { player, workers, loading } = await searching();
    workers[0].onerror({ message: "out of memory" });
    await loading;
    expect(player.recorder.result.value).toEqual({ kind: "crashed", reason: "out of memory" });
    expect([workers[0].isTerminated, player.film.value]).toEqual([true, undefined]);
    const again = player.load({});
    workers[1].answer();
    await again;
    expect(answerOf(player)).toBe(7);
  });

  test("a player that is disposed of leaves nothing running", async () => {
    const { player, workers, tickers, loading } = await searching();
    player.clock.play();
    player.dispose();
    await loading;
    expect([workers.map(({ isTerminated }) => isTerminated), tickers.size]).toEqual([[true], 0]);
  });
});

test("a job that throws is a crash, and a text without a map is not", async () => {
  const record = vi.fn(jobs.record).mockImplementationOnce(() => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  const { player, workers } = rig({ coreJobs: { record } });
  await player.load({ text: "S E" });
  expect(player.recorder.result.value.reason).toBe("RuntimeError: unreachable");
  await player.load({ text: "Hello" });
  expect(player.recorder.diagnostics.value).toMatchObject([{ code: "no-map" }]);
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([true, false]);
});

test("typing shows the last frame, keeps it through a slip, and plays after a pause", async () => {
  const { player } = await showing("s.t");
  vi.useFakeTimers();
  await player.load({ text: "s.t?" }, "typed");
  expect([player.film.value, player.shown.value.film.size.columns]).toEqual([undefined, 3]);
  await player.load({ text: "s.tt" }, "typed");
  expect(player.time.value.position).toBe(player.film.value.length);
  vi.runAllTimers();
  expect([player.time.value.position, player.clock.isPlaying.value]).toEqual([0, true]);
});

test("with reduced motion nothing plays, the last frame shows, and a step takes no time", async () => {
  const { player, environment, sentence, tickers } = rig();
  environment.prefersStillness.value = true;
  await player.load({ text: example("example-6") });
  expect(sentence()).toMatch(/^At E\./);
  player.clock.step(-1);
  expect([player.time.value.position, tickers.size]).toEqual([player.film.value.length - 1, 0]);
});

test("steps that outrun the picture all count, and jumps go from mark to mark", async () => {
  const { player, wait, sentence } = await showing(example("sample"));
  for (const direction of [1, 1, 1, -1, 1, 1]) player.clock.step(direction);
  wait(1);
  expect(player.time.value.position).toBe(4);
  const jumps = [1, 1, 1, -1].map((direction) => {
    player.clock.jump(direction);
    wait(1);
    return sentence().split(" It")[0].split(" The")[0];
  });
  expect(jumps).toEqual(["Treasure 1!", "Treasure 2!", "Done.", "Treasure 2!"]);
});

test("a hidden answer is withheld until it is played, and so is what lies ahead", async () => {
  const { player } = await showing(example("example-0"));
  player.toggleAnswer();
  player.askAbout(13);
  expect([player.answerGuard.isWithheld.value, player.time.value.position]).toEqual([true, 0]);
  player.seek(player.film.value.answerStep);
  expect([player.answerGuard.isWithheld.value, player.picture.value.hidesAhead]).toEqual([
    false,
    true,
  ]);
});

test("asking about a square goes to the step that first reaches it, until the time moves", async () => {
  const { player, sentence } = await showing(example("example-0"));
  player.askAbout(3 * 8 + 4);
  await settled();
  expect(sentence()).toMatch(
    /^Row 4, column 5\. State 2 is the first to reach it, along this route: 1 turn and/,
  );
  player.seek(0);
  expect(sentence()).toMatch(/^Ready\./);
  await player.load({ text: example("sample") });
  player.askAbout(1 * 5 + 3);
  expect(sentence()).toMatch(/^Square 6 of 14\./);
});

test("a question about a square ends the search for the one before, and so does disposing", async () => {
  const { player, workers } = rig({ isSlow: true });
  const loading = player.load({ text: example("example-0") });
  workers[0].answer();
  await loading;
  const ended = () => workers.slice(1).map(({ isTerminated }) => isTerminated);
  for (const square of [28, 29]) {
    player.askAbout(square);
    await settled();
  }
  expect(ended()).toEqual([true, false]);
  player.dispose();
  expect(ended()).toEqual([true, true]);
});

test("a comparison follows the clock visit by visit, and the map", async () => {
  const { player } = await showing(example("sample"));
  const { film } = player.comparison;
  const { frame } = player.sideBySide;
  await player.compareWith({ puzzle: "treasure", search: "breadth-first", order: "URDL" });
  player.seek(5);
  expect([film.value.trace.strategy, frame.value.after.visits]).toEqual(["breadth-first", 5]);
  await player.load({ text: example("example-0") });
  await settled();
  expect([film.value, frame.value]).toEqual([undefined, undefined]);
  await player.load({ text: "s.t" });
  await settled();
  expect(film.value.size.columns).toBe(3);
});

test("the camera moves in on a board too large to read, and a new map takes it back", async () => {
  const wide = example("example-0").replace(/\n/g, `${"#".repeat(400)}\n`);
  const { player } = await showing(wide);
  const { camera } = player;
  player.seek(Infinity);
  expect(camera.now.value.scale).toBe(24);
  camera.zoomBy(2);
  await player.load({ text: wide.replace("#", " ") }, "drawn");
  expect(camera.now.value.scale).toBe(48);
  await player.load({ text: wide });
  expect(camera.chosenView).toBeUndefined();
});

test("the keyboard's square never lies outside a new map", async () => {
  const { player } = await showing(example("labyrinth"));
  player.pointer.move({ key: "ArrowDown", shiftKey: true });
  await player.load({ text: example("sample") });
  expect(player.pointer.square.value).toBe(player.film.value.start);
});
