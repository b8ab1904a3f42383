// Looks for one small edit with which a program passes every map.

import { range } from "../../../base/maths.ts";
import type { Fix } from "../../../guest/protocol.ts";
import type { Examiner } from "./examiner.ts";

/** Most copies fail on the first map, so each round takes more maps and far fewer copies. */
const MAPS_A_ROUND = [1, 2, 4, 8];
/** Few enough that a new Run need not wait long for its turn. */
const RUNS_AT_A_TIME = 60;
/** Where there are few copies, each may run long. So a round is asked for in at least so many parts. */
const LEAST_PARTS = 16;
const MOST_FINALISTS = 12;

export async function findFix(examiner: Examiner, signal: AbortSignal): Promise<Fix | undefined> {
  const { guest, exam } = examiner;
  for (const is_bolder of [false, true]) {
    signal.throwIfAborted();
    let copies = range(0, await guest.ask("edit", { is_bolder }));
    const maps = mostTellingFirst(examiner);
    for (const count of MAPS_A_ROUND)
      copies = await sift(examiner, copies, maps.splice(0, count), signal);
    copies = await guest.ask("rank", { copies });
    for (let tries = 0; tries < MOST_FINALISTS && copies.length > 0; tries++) {
      signal.throwIfAborted();
      const [copy, ...others] = copies;
      const runs = await examiner.runAll(copy);
      const failure = (await examiner.areRight(runs.map(({ entry }) => entry))).indexOf(false);
      if (failure < 0 && runs.length === exam.maps.length) return guest.ask("fix", { copy });
      // Many copies are wrong in the same way, so the map that stopped this one stops most others.
      copies = failure < 0 ? others : await sift(examiner, others, [failure], signal);
    }
  }
  return undefined;
}

/** The maps that the program fails on, in turn with others of growing size. */
function mostTellingFirst({ passes, exam }: Examiner): number[] {
  const all = range(0, exam.maps.length);
  const failed = all.filter((index) => passes[index] === false);
  const others = all.filter((index) => index % 5 === 4).slice(2);
  return [...new Set(others.flatMap((other, index) => [failed[index] ?? other, other]))];
}

/** The copies that are right on all of some maps. */
async function sift(examiner: Examiner, copies: number[], maps: number[], signal: AbortSignal) {
  const { guest, way } = examiner;
  const rivals = copies.length;
  const size = Math.ceil(Math.min(RUNS_AT_A_TIME, rivals / LEAST_PARTS) / maps.length);
  const results: (string[] | null)[] = [];
  while (results.length < copies.length) {
    signal.throwIfAborted();
    const some = copies.slice(results.length, results.length + size);
    results.push(...(await guest.ask("try_copies", { way, copies: some, maps, rivals })));
  }
  const distinct = [...new Set(results.flatMap((entries) => entries ?? []))];
  const verdicts = await examiner.areRight(distinct, true);
  const right = new Set(distinct.filter((_, index) => verdicts[index]));
  return copies.filter((_, index) => results[index]?.every((entry) => right.has(entry)));
}
