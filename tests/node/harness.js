// Players without a browser: workers that answer when they are told to, and a clock that is wound
// by hand.

import { readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import * as core from "#core";
import * as full from "#full";
import { fullJobs } from "../../www/core/full/jobs.ts";
import { jobs } from "../../www/core/jobs.ts";
import { serve } from "../../www/core/serve.ts";
import { Solver } from "../../www/core/solver.ts";
import { Player } from "../../www/player/player.ts";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { LIGHT } from "../../www/scene/palette.ts";

const FRAME_SECONDS = 1 / 60;

export const example = (name) => readFileSync(`examples/${name}.txt`, "utf8");

/** Lets all that is waiting on a promise go on. */
export const settled = () => new Promise(setImmediate);

/** It runs the real jobs in this thread. A slow one waits until `answer` is called. */
class FakeWorker {
  isTerminated = false;
  #port = { postMessage: (data) => this.onmessage?.({ data: structuredClone(data) }) };

  constructor(start, jobs, isSlow) {
    this.isSlow = isSlow;
    serve(this.#port, start, jobs);
  }

  postMessage(request) {
    this.request = request;
    if (!this.isSlow) queueMicrotask(() => this.answer());
  }

  answer() {
    this.#port.onmessage({ data: this.request });
  }

  terminate() {
    this.isTerminated = true;
  }
}

function solverOf(name, { initSync }, jobs, workers, isSlow) {
  const module = new WebAssembly.Module(readFileSync(`pkg/${name}_bg.wasm`));
  initSync({ module });
  return new Solver(module, () => {
    workers.push(new FakeWorker(initSync, jobs, isSlow));
    return workers.at(-1);
  });
}

export function rig({ isSlow = false, coreJobs = jobs } = {}) {
  const [workers, fullWorkers, tickers] = [[], [], new Set()];
  const fullSolver = solverOf("full", full, fullJobs, fullWorkers, isSlow);
  const environment = {
    palette: signal(LIGHT),
    prefersStillness: signal(false),
    hasFont: signal(true),
    fetchPart: (load) => load(),
    fullSolver: async () => fullSolver,
    animate(tick) {
      tickers.add(tick);
      return () => tickers.delete(tick);
    },
  };
  const solver = solverOf("core", core, coreJobs, workers, isSlow);
  const player = new Player(solver, environment, PUZZLES);
  player.camera.viewport.value = { width: 640, height: 480, ratio: 1, isLabelled: true };
  const wait = (seconds) => {
    for (let left = seconds; left > 0 && tickers.size > 0; left -= FRAME_SECONDS)
      for (const tick of [...tickers]) tick(FRAME_SECONDS);
  };
  const sentence = () => player.sentence.value.join(" ");
  return { player, environment, fullSolver, workers, fullWorkers, tickers, wait, sentence };
}

/** A player that shows a map, paused at its start. */
export async function showing(text, readAs = {}) {
  const made = rig();
  await made.player.load({ text, readAs });
  made.player.seek(0);
  return made;
}
