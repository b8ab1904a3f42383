import type { PuzzleModes } from "../../player/puzzle-modes.ts";
import type { VisitFilm } from "../../visits/film.ts";

export const treasure: PuzzleModes<VisitFilm> = {
  noun: "treasure map",
  tools: { treasure: { label: "Treasure", advice: "Click or drag to hide treasures." } },
  answerBox: { placeholder: "Paste your output.txt", rows: 7, wrap: "off" },
  showDifference(player, film, { verdict }) {
    const { difference } = verdict ?? {};
    // The first line is the start's, and each treasure has one after it.
    const index = difference && "line" in difference ? difference.line - 2 : Infinity;
    player.seek(index < 0 ? 1 : index < film.markCount ? film.markAt(index) : film.length);
  },
};
