import type { ReadAs } from "#core";

type Places = Pick<ReadAs, "start" | "end">;

/** Where one map's start and end have been put. */
export function placesIn({ moved }: ReadAs, index: number): Places {
  const { start, end } = moved?.map === index ? moved : ({} as Places);
  return { ...(start && { start }), ...(end && { end }) };
}

/** Puts one map's start or end somewhere. Those of any other map go back to their marks. */
export function withPlaces(readAs: ReadAs, index: number, places: Places): ReadAs {
  const all = { ...placesIn(readAs, index), ...places };
  return { ...readAs, moved: all.start || all.end ? { map: index, ...all } : undefined };
}
