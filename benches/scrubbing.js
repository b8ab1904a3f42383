// What the lesson and the states cost while scrubbing, beside the first release's bare board.

import { withPage } from "../scripts/browser.js";
import { baselineSite } from "./baseline.js";
import { frames, paste, quantile, SWEEP } from "./page.js";

const ROUNDS = 5;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const foldAll = (page) =>
  page.evaluate(() => {
    for (const fold of document.querySelectorAll("details[open] > summary")) fold.click();
  });

const showStates = async (page) => {
  await page.getByRole("button", { name: "States", exact: true }).click();
  await page.getByRole("listbox", { name: "States" }).waitFor();
};

/** A frame's mean milliseconds in each view. The views take turns, and each gives its median round. */
export async function scrubbing(text, hasStates) {
  const views = [{ site: baselineSite(), prepare: foldAll }, {}];
  if (hasStates) views.push({ prepare: showStates });
  const rounds = views.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { site, prepare }] of views.entries()) {
      const measure = async (page) => {
        await paste(page, text);
        await prepare?.(page);
        // The first sweep lets the engine compile, and the page fetch its late parts.
        await frames(page, SWEEP);
        return mean(await frames(page, SWEEP));
      };
      rounds[index].push(await withPage(measure, site));
    }
  }
  return rounds.map((times) => quantile(times, 0.5));
}
